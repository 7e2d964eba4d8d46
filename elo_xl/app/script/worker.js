// Runs Python off the page's thread. The first message has the packed parts, and each later one
// has a request.

/** @type {Record<string, string>} The files that have yet to be used, gzipped and in base 64. */
let parts;
/** @type {Promise<any>} The Python function that answers a request, once Python has started. */
let responder;

/**
 * Gives a part's gzipped bytes, and drops its text to free the memory.
 * @param {string} name
 */
function takePart(name) {
  const text = atob(parts[name]);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  delete parts[name];
  return bytes;
}

/**
 * Gives a part unpacked, as if it had been fetched.
 * @param {string} name
 */
function partAsResponse(name) {
  // WebKit cannot read a Blob in this worker, so the bytes come as the body of a Response.
  const compressed = new Response(takePart(name)).body;
  const stream = compressed?.pipeThrough(new DecompressionStream("gzip"));
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(stream, { headers: { "content-type": type } });
}

/**
 * Imports a part that is a JavaScript module.
 * @param {string} name
 */
async function importPart(name) {
  const code = await partAsResponse(name).text();
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** Starts Pyodide from the parts. */
async function startPyodide() {
  // Pyodide would fetch its files. They are all here, and the page's policy forbids a request.
  self.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    return partAsResponse(name);
  };
  const [loader, runtime] = await Promise.all([
    importPart("pyodide.mjs"),
    importPart("pyodide.asm.mjs"),
  ]);
  return loader.loadPyodide({
    indexURL: "file:///parts/",
    createPyodideModule: runtime.default,
    lockFileContents: await partAsResponse("pyodide-lock.json").text(),
    packageBaseUrl: "file:///parts/",
  });
}

/**
 * Tells the page what Python is doing, and what share of it is done.
 * @param {string} activity
 * @param {number} share
 */
function reportProgress(activity, share) {
  postMessage({ progress: { activity, share } });
}

/** Starts Python with elo_xl, and gives its function that answers a request. */
async function startResponder() {
  const pyodide = await startPyodide();
  const sitePackages = pyodide.runPython("import sys; sys.path[-1]");

  /**
   * Unpacks a package for Python to import, and tells whether the parts had it.
   * @param {string} name
   */
  function unpackPackage(name) {
    if (!Object.hasOwn(parts, name)) return false;
    pyodide.unpackArchive(takePart(name), "gztar", { extractDir: sitePackages });
    return true;
  }

  unpackPackage("elo_xl");
  return pyodide.pyimport("elo_xl.app.in_browser").serve(unpackPackage, reportProgress);
}

/**
 * Gives Python's reply. Bytes go apart from the JSON, in both directions.
 * @param {AnyRequest & Inputs} request
 */
async function replyTo({ files = [], ...rest }) {
  const filesWithoutBytes = files.map(({ name, kind }) => ({ name, kind }));
  const requestJson = JSON.stringify({ ...rest, files: filesWithoutBytes });
  const filesBytes = files.map(({ data }) => data);

  const respond = await responder;
  const pythonTuple = respond(requestJson, filesBytes);
  const [replyJson, downloadBytes] = pythonTuple.toJs();
  pythonTuple.destroy();

  const reply = JSON.parse(replyJson);
  if (reply.download) reply.download.data = downloadBytes;
  return reply;
}

addEventListener("message", async ({ data: message }) => {
  try {
    if (message.parts) {
      parts = message.parts;
      responder = startResponder();
      await responder;
      postMessage({ isReady: true });
    } else {
      postMessage({ reply: await replyTo(message) });
    }
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
