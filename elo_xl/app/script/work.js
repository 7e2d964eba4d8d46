import { Python } from "./python.js";
import { isStale, rated, state } from "./state.js";
import { memories, remember } from "./storage.js";

const CANCELLED = new Error("cancelled");
const SUPERSEDED = new Error("superseded");
/** @type {Record<string, string>} Some browsers add .txt to a download that has no type. */
const MIME_TYPES = {
  csv: "text/csv",
  html: "text/html",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

export const python = new Python(({ activity, share }) => {
  if (state.busy) state.busy = { label: activity || state.busy.label, share };
  state.draw();
});

/** Gives the keys of the replies that the present view shows. */
function wanted() {
  if (!state.files.length) return [];
  if (state.view === "evening") return ["rate", state.evening];
  if (state.view === "rules") return state.wantsTuning ? ["rate", "tune"] : ["rate"];
  if (state.view === "files") return ["rate"];
  return ["rate", state.view];
}

/**
 * Gives the request for the reply that is kept under a key.
 * @param {string} key
 * @param {Remembered[]} known
 * @returns {AnyRequest}
 */
function requestFor(key, known) {
  const { files, rules, offered } = state;
  if (key === "rate") return { wants: "ratings", files, rules, offered, memories: known };
  if (key === "page") return { wants: "result file", job: "rate", suffix: ".html", files, rules };
  if (key === "tune") return { wants: "tuning", files, rules };
  return { wants: "table", job: key, files, rules };
}

/** @param {string} key */
async function refresh(key) {
  const { version } = state;
  const known = state.isNew && !state.isExample ? memories() : [];
  const reply = await python.ask(requestFor(key, known));
  if (version !== state.version) return;
  state.replies[key] = { version, reply };
  if (key === "rate") adopt(rated(), known);
}

/**
 * Takes over the kinds of the files and the rules that Python used, and remembers the log.
 * @param {SoFar<RatingsReply>} reply
 * @param {Remembered[]} known
 */
function adopt({ kinds, rules, recalled, memory }, known) {
  if (rules) {
    const sorted = state.files.map((file, at) => ({ ...file, kind: kinds?.[at] ?? file.kind }));
    const files = sorted.filter(({ kind }) => kind !== "rules"); // their rules are now the form's
    Object.assign(state, { rules, files, offered: [], isNew: !files.length });
  }
  if (recalled !== undefined) {
    state.recalled = { ...known[recalled], rules: state.rules };
    state.memoryId = state.recalled.id;
  }
  if (memory && !state.isExample) {
    // A further file can bring other headers, and the log that was open before keeps its memory.
    const before = memories().find((each) => each.id === state.memoryId);
    if (before && String(before.headers) !== String(memory.headers)) state.memoryId = Date.now();
    memory.had_list ||= Boolean(state.recalled?.had_list);
    const isWorthIt = Object.keys(memory.rules).length || memory.had_list;
    remember(state.memoryId, isWorthIt ? memory : undefined);
  }
}

/** @param {DownloadRequest} request */
async function download(request) {
  const reply = await python.ask({ files: state.files, rules: state.rules, ...request });
  state.saved = reply;
  if (!("download" in reply)) return;
  const { name, data } = reply.download;
  const suffix = name.slice(name.lastIndexOf(".") + 1);
  const href = URL.createObjectURL(new Blob([data], { type: MIME_TYPES[suffix] }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Works until all that the view shows is fresh, and every download is made. */
export async function settle() {
  while (!state.busy && !state.failure?.canRetry) {
    const key = wanted().find(isStale);
    const saving = key ? undefined : state.downloads.shift();
    if (!key && !saving) break;
    state.busy = { label: saving?.label ?? "Working", share: 0 };
    state.draw();
    try {
      await (saving ? download(saving.request) : refresh(String(key)));
    } catch (error) {
      if (error !== SUPERSEDED) fail(error);
    }
    state.busy = undefined;
  }
  state.draw();
}

/** @param {unknown} error */
function fail(error) {
  const text =
    "Something went wrong inside the app. Your files are as they were. Try again, or open another file. If the file is large, the browser may have run out of memory.";
  const failure =
    error === CANCELLED
      ? { text: "Cancelled. Nothing was changed." }
      : { text, details: String(error) };
  Object.assign(state, {
    failure: { ...failure, canRetry: true },
    downloads: [],
    wantsTuning: false,
  });
  // What is left would be taken for the reply to the new files or rules.
  const { reading, sheets } = rated();
  for (const key of Object.keys(state.replies).filter(isStale)) {
    state.replies[key] = { version: -1, reply: key === "rate" ? { reading, sheets } : {} };
  }
}

export function cancel() {
  python.stop(CANCELLED);
}

/** Ends any work on files that are no longer wanted, so that it need not be waited for. */
export function abandon() {
  if (state.busy && python.isReady) python.stop(SUPERSEDED);
}
