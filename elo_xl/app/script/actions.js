// What the user can do. Each action changes the state, and the app is then drawn again.

import { act } from "./editing.js";
import { afterTheTasks, countedChanges, leaveSafely } from "./keeping/leaving.js";
import { withFile } from "./namesakes.js";
import {
  declaration,
  freshState,
  hasRules,
  isInTheBook,
  isOpen,
  latestRatings,
  noSetup,
  noteNewInputs,
  PASTED_NAME,
  shownRules,
  state,
} from "./state.js";
import { removeSetup, storedSetups, storeSetupName } from "./storage.js";
import { abandonWork, askUser, catchUp, dropTasks } from "./work.js";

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
  update({ ...state.failure?.unfinished });
}

/** Gives up the tasks that a failure cut short, and goes on without them. */
export function giveUpTasks() {
  dropTasks();
  update({});
}

/**
 * Changes the files or the rules, which makes every reply stale.
 * @param {Partial<typeof state>} changes
 */
export function changeInputs(changes) {
  noteNewInputs();
  update(changes);
}

/**
 * Gives some rules new values. A blank value takes a rule away. To change the book's is an edit.
 * @param {FormRules} changes
 * @param {string[]} offered Those of them that give way if they cannot act on the log.
 */
export function setRules(changes, offered = state.offered) {
  const ofTheBook = Object.entries(changes).filter(([name]) => isInTheBook(name));
  const ofTheForm = Object.entries(changes).filter(([name]) => !isInTheBook(name));
  if (ofTheBook.length > 0) {
    act({ do: "set rules", rules: Object.fromEntries(ofTheBook) });
    if (ofTheForm.length === 0) return;
  }
  const merged = { ...state.rules, ...Object.fromEntries(ofTheForm) };
  const withValues = Object.entries(merged).filter(([, value]) => value !== "");
  changeInputs({ rules: Object.fromEntries(withValues), offered });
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
  const value = shownRules().results ?? [];
  const texts = Array.isArray(value) ? value : [value];
  const entries = texts.flatMap((text) => text.split(";"));
  const prefix = `${word.word}=`.toLowerCase();
  const otherEntries = entries.filter((entry) => !entry.trim().toLowerCase().startsWith(prefix));
  word.meaning = meaning; // so that its menu shows the choice before the reply comes
  setRules({ results: [...otherEntries, `${word.word}=${meaning}`].join(";") });
}

/**
 * Gives the rules that an earlier starting point set, and that the user has left as they were. It
 * is the one last taken or, as in a set-up from last week, one whose rules all hold.
 */
function rulesOfEarlierPoint() {
  const holds = (/** @type {[string, unknown]} */ [name, value]) => shownRules()[name] === value;
  const wholePoints = Object.values(declaration.starting_points).filter((point) =>
    Object.entries(point).every(holds),
  );
  const entries = [state.startingPoint, ...wholePoints].flatMap((point) => Object.entries(point));
  return entries.filter(holds).map(([name]) => name);
}

/**
 * Takes a starting point's rules in place of an earlier one's, as one change. The user's own stay.
 * @param {FormRules} startingPoint
 * @param {string[]} takenAway Further rules that go, whoever set them.
 */
export function startFrom(startingPoint, takenAway = []) {
  const going = [...rulesOfEarlierPoint(), ...takenAway].filter((name) => !(name in startingPoint));
  const dependants = declaration.fields.filter(({ needs }) => going.includes(needs));
  const blanks = [...going, ...dependants.map(({ name }) => name)].map((name) => [name, ""]);
  state.startingPoint = startingPoint;
  setRules({ ...Object.fromEntries(blanks), ...startingPoint }, Object.keys(startingPoint));
}

/**
 * Starts afresh with these files, whatever is unsaved.
 * @param {Upload[]} files
 * @param {Partial<typeof state>} changes What is not to be as in a fresh state.
 */
export function startAfresh(files, changes) {
  abandonWork();
  // Rules with no file open came from a file of rules, and are meant for these files.
  const rules = isOpen() ? {} : state.rules;
  const setupUse = noSetup(Object.keys(rules).length === 0 ? "find" : "offer");
  changeInputs({ ...freshState(), files, rules, setupUse, ...changes });
}

/**
 * Starts afresh with these files. If anything is unsaved, the user is asked first.
 * @param {Upload[]} files
 * @param {boolean} isExample
 */
export function openFiles(files, isExample = false) {
  leaveSafely(() => startAfresh(files, { isExample }));
}

/**
 * Closes one of several files. Unsaved edits may need it, so the user is asked first if there are any.
 * @param {string} name
 * @param {Namesake[]} namesakes Those that stand without it.
 */
export function closeOneFile(name, namesakes) {
  const close = () =>
    changeInputs({ files: state.files.filter((file) => file.name !== name), namesakes });
  afterTheTasks(() => {
    if (state.edits.length === 0) {
      close();
      return;
    }
    const text = `You have ${countedChanges(state.edits.length)}. Any that need ${name} will no longer fit once it is closed.`;
    askUser({ text, choices: [{ label: "Close it", take: close }] });
  });
}

/**
 * Starts afresh with cells that were copied from a spreadsheet.
 * @param {string} text
 */
export function openPastedCells(text) {
  const data = new TextEncoder().encode(text);
  state.pastedCells = text;
  openFiles([{ name: PASTED_NAME, data, kind: "" }]);
}

/**
 * Puts other cells in place of the pasted ones. The rules and the other files stay.
 * @param {string} text
 */
export function correctPastedCells(text) {
  /** @type {Upload} */
  const corrected = { name: PASTED_NAME, data: new TextEncoder().encode(text), kind: "" };
  const files = state.files.map((file) => (file.name === PASTED_NAME ? corrected : file));
  const setupUse = hasRules() ? state.setupUse : noSetup("find");
  changeInputs({ files, setupUse, pastedCells: text });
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
 * @param {ChosenFile} chosen
 * @returns {Promise<Upload>}
 */
async function readUpload({ file, handle }) {
  const data = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data, kind: "", handle };
}

/**
 * Reads the files that were chosen or dropped, and opens them or adds them to the open ones.
 * @param {ChosenFile[]} chosen
 * @param {"open" | "add"} purpose
 */
export async function takeFiles(chosen, purpose) {
  if (chosen.length === 0) return;
  const staying = purpose === "add" ? state.files : [];
  let byteCount = 0;
  for (const { file } of chosen) byteCount += file.size;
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

/**
 * Puts a set-up's rules in place of the form's.
 * @param {string} id
 */
export function takeSetup(id) {
  const setupUse = { ...noSetup("take"), id, likely: state.setupUse.likely };
  changeInputs({ rules: {}, setupUse });
}

/** Goes back to the usual rules. The set-up that was in use stays as it is, and is offered. */
export function stopUsingSetup() {
  changeInputs({ rules: {}, setupUse: noSetup("offer") });
}

/** Makes the open log and its rules those of the set-up that it borrowed. */
export function adoptOpenLog() {
  changeInputs({ setupUse: { ...state.setupUse, wish: "adopt" } });
}

/**
 * Gives a set-up another name, unless that is blank.
 * @param {string} id
 * @param {string} name
 */
export function renameSetup(id, name) {
  if (name) storeSetupName(id, name);
  update({});
}

/**
 * Forgets a set-up. If it is in use, its rules go with it.
 * @param {string} id
 */
export function forgetSetup(id) {
  removeSetup(id);
  if (id === state.setupUse.id) stopUsingSetup();
  else update({});
}

/** Forgets every set-up. */
export function forgetAllSetups() {
  for (const { id } of storedSetups()) forgetSetup(id);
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
