// What the user can do. Each action changes the state, and the app is then drawn again.

import { withFile } from "./namesakes.js";
import { declaration, freshState, latestRatings, state } from "./state.js";
import { forget, storedMemories } from "./storage.js";
import { abandonWork, catchUp } from "./work.js";

const UNREADABLE_TEXT =
  "That could not be opened. Choose a file and not a folder, and close it in other programs.";

/**
 * Changes the state, draws it, and asks Python for whatever the view then lacks. Any message about
 * a failure or a download is closed.
 * @param {Partial<typeof state>} changes
 */
export function update(changes) {
  state.failure = undefined;
  state.lastDownload = undefined;
  Object.assign(state, changes);
  state.draw();
  catchUp();
}

/** Closes the message about a failure or a download. Work that failed is then tried again. */
export function closeMessage() {
  update({});
}

/**
 * Changes the files or the rules, which makes every reply stale.
 * @param {Partial<typeof state>} changes
 */
export function changeInputs(changes) {
  update({ wantsTuning: false, ...changes, version: state.version + 1 });
}

/**
 * Gives some rules new values. A blank value takes a rule away.
 * @param {FormRules} changes
 */
export function setRules(changes) {
  const merged = { ...state.rules, ...changes };
  const withValues = Object.entries(merged).filter(([, value]) => value !== "");
  changeInputs({ rules: Object.fromEntries(withValues), mayRecall: false });
}

/**
 * Gives the columns of each role that must be stated when a column takes a new role: the role that
 * it leaves and the one that it takes, each with the other side's. The rest may still be guessed.
 * A side's only column that goes over to the other side changes places with it.
 * @param {ReadingView} reading
 * @param {ColumnView} column
 * @param {string} newRole
 * @param {boolean} isAlone Whether it takes the place of the other columns in that role.
 */
function rolesAfterMove(reading, column, newRole, isAlone) {
  const oldRole = column.role;
  const otherColumnsIn = (/** @type {string} */ role) =>
    (reading.roles[role] ?? []).filter((name) => name !== column.name);

  /** @type {Record<string, string[]>} */
  const roles = {};
  if (oldRole) roles[oldRole] = otherColumnsIn(oldRole);
  const pairs = declaration.sides.filter(
    (pair) => pair.includes(oldRole) || pair.includes(newRole),
  );
  for (const role of pairs.flat()) roles[role] = otherColumnsIn(role);

  const areInOnePair = pairs.some((pair) => pair.includes(oldRole) && pair.includes(newRole));
  const changesSides = areInOnePair && oldRole !== newRole;
  const isSwap = changesSides && otherColumnsIn(oldRole).length === 0;
  if (isSwap) roles[oldRole] = otherColumnsIn(newRole);

  const staying = isAlone || isSwap ? [] : otherColumnsIn(newRole);
  const namesInOrder = reading.columns.map(({ name }) => name);
  roles[newRole] = namesInOrder.filter((name) => name === column.name || staying.includes(name));
  return roles;
}

/**
 * Gives a column a role, by setting the rules that name columns.
 * @param {string} columnName
 * @param {string} role
 * @param {boolean} isAlone Whether it takes the place of the other columns in that role.
 */
export function setRole(columnName, role, isAlone = false) {
  const reading = /** @type {ReadingView} */ (latestRatings().reading);
  const column = /** @type {ColumnView} */ (
    reading.columns.find(({ name }) => name === columnName)
  );
  const roles = rolesAfterMove(reading, column, role, isAlone);

  // A next change may come before the reply, and must start from this one.
  Object.assign(reading.roles, roles);
  column.role = role;

  const rules = Object.entries(roles).map(([rule, names]) => [rule, names.join(";")]);
  setRules(Object.fromEntries(rules));
}

/**
 * States what a word means in the rule results, whose value is like "won=win;lost=loss".
 * @param {WordView} word
 * @param {string} meaning
 */
export function setMeaning(word, meaning) {
  const value = state.rules.results ?? [];
  const texts = Array.isArray(value) ? value : [value];
  const entries = texts.flatMap((text) => text.split(";"));
  const prefix = `${word.word}=`.toLowerCase();
  const otherEntries = entries.filter((entry) => !entry.trim().toLowerCase().startsWith(prefix));
  word.meaning = meaning; // so that its menu shows the choice before the reply comes
  setRules({ results: [...otherEntries, `${word.word}=${meaning}`].join(";") });
}

/**
 * Takes a starting point's rules, in place of those of any other starting point.
 * @param {FormRules} startingPoint
 */
export function startFrom(startingPoint) {
  const rules = { ...state.rules };
  for (const anyPoint of Object.values(declaration.starting_points)) {
    for (const name of Object.keys(anyPoint)) delete rules[name];
  }
  changeInputs({ rules: { ...rules, ...startingPoint }, offered: Object.keys(startingPoint) });
}

/**
 * Starts afresh with these files.
 * @param {Upload[]} files
 * @param {boolean} isExample
 */
export function openFiles(files, isExample = false) {
  abandonWork();
  // Rules with no file open came from a file of rules, and are meant for these files.
  const rules = state.files.length === 0 ? state.rules : {};
  const mayRecall = Object.keys(rules).length === 0;
  changeInputs({ ...freshState(), files, rules, mayRecall, isExample });
}

/**
 * Starts afresh with cells that were copied from a spreadsheet.
 * @param {string} text
 */
export function openPastedCells(text) {
  const data = new TextEncoder().encode(text);
  openFiles([{ name: "pasted cells", data, kind: "" }]);
}

/**
 * Starts afresh with one of the examples.
 * @param {string} name
 */
export function openExample(name) {
  const data = new TextEncoder().encode(declaration.examples[name]);
  openFiles([{ name, data, kind: "games" }], true);
}

/**
 * Adds files to those that are open. Of the earlier notices about namesakes, those that still ask
 * a question stay.
 * @param {Upload[]} added
 */
function addFiles(added) {
  let files = state.files;
  const namesakes = state.namesakes.filter(({ relation }) => relation === "different");
  for (const file of added) {
    const joined = withFile(files, file);
    files = joined.files;
    if (joined.namesake) namesakes.push(joined.namesake);
  }
  changeInputs({ files, namesakes });
}

/**
 * Reads a file from the disk. Python will tell what kind it is.
 * @param {File} file
 * @returns {Promise<Upload>}
 */
async function readUpload(file) {
  const data = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data, kind: "" };
}

/**
 * Reads the files that were chosen or dropped, and opens them or adds them to the open ones.
 * @param {File[]} chosen
 * @param {"open" | "add"} purpose
 */
export async function takeFiles(chosen, purpose) {
  if (chosen.length === 0) return;
  const staying = purpose === "add" ? state.files : [];
  let byteCount = 0;
  for (const file of chosen) byteCount += file.size;
  for (const file of staying) byteCount += file.data.length;
  if (byteCount > declaration.most_bytes) {
    update({ failure: { text: declaration.too_large } });
    return;
  }
  try {
    const files = await Promise.all(chosen.map(readUpload));
    if (purpose === "add") addFiles(files);
    else openFiles(files);
  } catch (error) {
    update({ failure: { text: UNREADABLE_TEXT, details: String(error) } });
  }
}

/** Drops the open log's memory, and the rules with it. */
export function forgetOpenLog() {
  forget(state.memoryId);
  changeInputs({ rules: {}, recalled: undefined });
}

/** Drops the memory of every log. */
export function forgetAllLogs() {
  for (const { id } of storedMemories()) forget(id);
  update({});
}

/**
 * Queues a download.
 * @param {string} what What to call the file while it is being made, such as "the page".
 * @param {DownloadRequest} request
 */
export function queueDownload(what, request) {
  const download = { request, label: `Making ${what}` };
  update({ queuedDownloads: [...state.queuedDownloads, download] });
}
