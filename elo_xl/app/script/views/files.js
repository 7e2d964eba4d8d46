// The bar of open files, and the notices about them.

import { changeInputs, closeOneFile, openFiles, takeFiles, update } from "../actions.js";
import { errorName, pickFiles } from "../keeping/disk.js";
import { withNewerOnly } from "../namesakes.js";
import { latestRatings, state } from "../state.js";
import { button, h, isolated, menu, paragraph, row } from "./controls.js";
import { setupsCard } from "./setups.js";

/** @type {[FileKind, string][]} */
const FILE_KINDS = [
  ["games", "Games"],
  ["players", "List of players"],
  ["rules", "Rules"],
];

/** Whether the browser has a picker that gives handles, and has not refused to show it. */
let hasHandlePicker = "showOpenFilePicker" in window;

/**
 * Shows the picker that gives handles in place of the plain one, so that Save can write in place.
 * @param {MouseEvent} event A click on the input for files.
 * @param {"open" | "add"} purpose
 */
async function chooseWithHandles(event, purpose) {
  if (!hasHandlePicker) return;
  event.preventDefault();
  const input = /** @type {HTMLInputElement} */ (event.target);
  try {
    await takeFiles(await pickFiles(), purpose);
  } catch (error) {
    if (errorName(error) === "AbortError") return;
    hasHandlePicker = false; // as in a frame, or where an administrator forbids it
    input.click();
  }
}

/**
 * Draws a button that chooses files, to open them or to add them to the open ones.
 * @param {string} label
 * @param {"open" | "add"} purpose
 * @param {string} className
 */
export function fileChooser(label, purpose, className = "") {
  const onChange = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const chosen = [...(input.files ?? [])].map((file) => ({ file }));
    await takeFiles(chosen, purpose);
    input.value = ""; // so that the same file can be chosen again, once it is mended
  };
  const onClick = (/** @type {MouseEvent} */ event) => chooseWithHandles(event, purpose);
  const hiddenInput = h("input", {
    type: "file",
    multiple: true,
    class: "unseen",
    onChange,
    onClick,
  });
  return h("label", { class: `button ${className}` }, label, hiddenInput);
}

/**
 * Gives the namesakes that still stand once the file of this name is closed.
 * @param {string} name
 */
function namesakesWithout(name) {
  return state.namesakes.filter(({ older, newer }) => older !== name && newer !== name);
}

/**
 * Closes a file. After the last one, the app starts afresh.
 * @param {Upload} file
 */
function closeFile(file) {
  const others = state.files.filter((other) => other !== file);
  if (others.length === 0) openFiles([]);
  else closeOneFile(file.name, namesakesWithout(file.name));
}

/** Tells whether a league is the only open file. */
function isLoneLeague() {
  return state.files.length === 1 && Boolean(latestRatings().is_league);
}

/**
 * Draws the menu for what a file holds, or nothing until Python has told that or if it is plain.
 * @param {Upload} file
 */
function kindMenu(file) {
  if (!file.kind || isLoneLeague()) return null;
  const setKind = (/** @type {string} */ kind) => {
    const changed = { ...file, kind: /** @type {FileKind} */ (kind) };
    changeInputs({ files: state.files.map((other) => (other === file ? changed : other)) });
  };
  return menu(FILE_KINDS, file.kind, setKind, { "aria-label": `${file.name} holds` });
}

/**
 * Draws an open file's name, a menu for what it holds, and a button that closes it.
 * @param {Upload} file
 */
function fileChip(file) {
  const name = h("b", null, isolated(file.name));
  const closeButton = button("×", () => closeFile(file), { "aria-label": `Close ${file.name}` });
  return h("li", null, name, kindMenu(file), closeButton);
}

/**
 * Says what became of a file that was added under the name of an open one.
 * @param {Namesake} namesake
 */
function namesakeText({ relation, older, newer }) {
  if (relation === "identical") return `${older} is already open, and was not added again.`;
  if (relation === "longer") {
    return `The new ${older} has all of the old one and more, so it took its place.`;
  }
  return `${older} was already open, so the new file is ${newer}, and both count. If it is a newer copy, replace the old one.`;
}

/**
 * Draws the notice about a namesake. If the two files differ, it asks whether to keep both.
 * @param {Namesake} namesake
 */
function namesakeCard(namesake) {
  const text = paragraph(namesakeText(namesake));
  const dismiss = () => {
    update({ namesakes: state.namesakes.filter((other) => other !== namesake) });
  };
  if (namesake.relation !== "different") {
    return h("div", { class: "card recalled row" }, text, button("OK", dismiss));
  }
  const replaceOlder = () => {
    const files = withNewerOnly(state.files, namesake);
    changeInputs({ files, namesakes: namesakesWithout(namesake.newer) });
  };
  const replaceButton = button("Replace the old one", replaceOlder);
  const keepButton = button("Keep both", dismiss);
  return h("div", { class: "card recalled row warning" }, text, replaceButton, keepButton);
}

/** Tells someone with plain logs, from their first edit until they close it, what Save will make. */
function workbookNote() {
  const hasPlainFilesOnly = state.files.length > 0 && latestRatings().is_league === false;
  if (!hasPlainFilesOnly || state.edits.length === 0 || state.knowsOfWorkbook) return null;
  const text = "Save makes one workbook with all of this. Your own files stay as they are.";
  const closeButton = button("OK", () => update({ knowsOfWorkbook: true }));
  return h("div", { class: "card recalled row", role: "note" }, paragraph(text), closeButton);
}

/** Draws the open files, and what there is to say about them. */
export function filesBar() {
  const chips = h("ul", null, state.files.map(fileChip));
  const choosers = row(fileChooser("Open another", "open"), fileChooser("Add a file", "add"));
  const bar = h("div", { class: isLoneLeague() ? "files quiet" : "files" }, chips, choosers);
  return [bar, state.namesakes.map(namesakeCard), workbookNote(), setupsCard()];
}
