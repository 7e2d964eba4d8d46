import { Python } from "./python.js";
import { isStale, state } from "./state.js";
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

/** Which answers the present view shows. */
function wanted() {
  const own = { evening: state.evening, rules: state.wantsTuning && "tune", files: "" }[state.view];
  return state.files.length ? ["rate", own ?? state.view].filter((key) => key) : [];
}

/** @param {string} key */
async function refresh(key) {
  const { version, files, rules, offered } = state;
  const known = key === "rate" && state.isNew && !state.isExample ? memories() : [];
  const job = key === "page" ? { job: "rate", suffix: ".html" } : { job: key };
  const answer = await python.ask({ ...job, files, rules, offered, memories: known });
  if (version !== state.version) return;
  state.answers[key] = { version, answer };
  if (key === "rate") adopt(answer, known);
}

/**
 * @param {Answer} answer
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

/** @param {Asked} asked */
async function download(asked) {
  const answer = await python.ask({ files: state.files, rules: state.rules, ...asked });
  state.saved = answer;
  if (!answer.download) return;
  const { name, data } = answer.download;
  const suffix = name.slice(name.lastIndexOf(".") + 1);
  const href = URL.createObjectURL(new Blob([data], { type: MIME_TYPES[suffix] }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Works until all that the view shows is fresh, and every download is made. */
export async function settle() {
  while (!state.busy && !state.failure?.canRetry) {
    const key = wanted().find((each) => isStale(String(each)));
    const saving = key ? undefined : state.downloads.shift();
    if (!key && !saving) break;
    state.busy = { label: saving?.label ?? "Working", share: 0 };
    state.draw();
    try {
      await (saving ? download(saving.asked) : refresh(String(key)));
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
  const said =
    error === CANCELLED
      ? { text: "Cancelled. Nothing was changed." }
      : { text, details: String(error) };
  Object.assign(state, { failure: { ...said, canRetry: true }, downloads: [], wantsTuning: false });
  // What is left would be taken for the answer to the new files or rules.
  for (const key of Object.keys(state.answers).filter(isStale)) {
    const { reading, sheets } = state.answers[key]?.answer ?? {};
    state.answers[key] = { version: -1, answer: { reading, sheets } };
  }
}

export function cancel() {
  python.stop(CANCELLED);
}

/** Long work on a file that is no longer wanted need not be waited for. */
export function abandon() {
  if (state.busy && python.isReady) python.stop(SUPERSEDED);
}
