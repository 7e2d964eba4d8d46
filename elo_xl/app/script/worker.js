// Runs Python off the page's thread. The first message has the packed parts, and each later one a request.

/** @type {Record<string, string>} */
let parts;
/** @type {Promise<any>} */
let responder;

/** @param {string} name */
function packed(name) {
  const text = atob(parts[name]);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  delete parts[name];
  return bytes;
}

/**
 * @param {string} name
 * @param {string} type
 */
function unpacked(name, type = "application/octet-stream") {
  // WebKit cannot read a Blob in this worker, so the bytes come as the body of a Response.
  const compressed = new Response(packed(name)).body;
  const stream = compressed?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } });
}

/** @param {string} name */
async function imported(name) {
  return import(`data:text/javascript,${encodeURIComponent(await unpacked(name).text())}`);
}

async function start() {
  // Pyodide would fetch its files. They are all here, and the page's policy forbids a request.
  self.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    return unpacked(name, name.endsWith(".wasm") ? "application/wasm" : undefined);
  };
  const [loader, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(imported));
  const python = await loader.loadPyodide({
    indexURL: "file:///parts/",
    createPyodideModule: runtime.default,
    lockFileContents: await unpacked("pyodide-lock.json").text(),
    packageBaseUrl: "file:///parts/",
  });
  const sitePackages = python.runPython("import sys; sys.path[-1]");
  const unpack = (/** @type {string} */ name) => {
    const isHere = Object.hasOwn(parts, name);
    if (isHere) python.unpackArchive(packed(name), "gztar", { extractDir: sitePackages });
    return isHere;
  };
  unpack("elo_xl");
  const report = (/** @type {string} */ activity, /** @type {number} */ share) =>
    postMessage({ progress: { activity, share } });
  return python.pyimport("elo_xl.app.in_browser").serve(unpack, report);
}

/**
 * Gives Python's reply. Bytes go apart from the JSON, in both directions.
 * @param {AnyRequest & Inputs} request
 */
async function respond({ files = [], ...rest }) {
  const withoutBytes = { ...rest, files: files.map(({ name, kind }) => ({ name, kind })) };
  const both = (await responder)(
    JSON.stringify(withoutBytes),
    files.map(({ data }) => data),
  );
  const [text, data] = both.toJs();
  both.destroy();
  const reply = JSON.parse(text);
  if (reply.download) reply.download.data = data;
  return reply;
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.parts) {
      parts = data.parts;
      responder = start();
      await responder;
      postMessage({ isReady: true });
    } else {
      postMessage({ reply: await respond(data) });
    }
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
