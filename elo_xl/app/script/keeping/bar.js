// The bar that is always at hand in a club: what is unsaved, Undo and Save.

import { redoEdit, undoEdit } from "../editing.js";
import { CLUB_VIEWS, isSaving, latestClub, state } from "../state.js";
import { button, h, isolated, paragraph, smallPrint } from "../views/controls.js";
import { countedChanges } from "./leaving.js";
import { saveClub } from "./saving.js";

const NOT_KEPT_TEXT =
  "This browser will not keep unsaved changes, so a reload or a crash would lose them. Save often.";

/** Gives the edits that no longer fit the book. */
function currentMisfits() {
  const { misfits = [] } = latestClub();
  return misfits.filter(({ id }) => state.edits.some((edit) => edit.id === id));
}

/**
 * Draws an edit with the button that undoes it and, if it is a misfit, the reason.
 * @param {Edit | Misfit} edit
 */
function editItem({ id, label }) {
  const misfit = currentMisfits().find((each) => each.id === id);
  const reason = misfit ? smallPrint(`It no longer fits. ${misfit.reason}`) : null;
  const attributes = { "aria-label": `Undo ${label}`, disabled: isSaving() };
  const undo = button("Undo", () => undoEdit(id), attributes);
  return h("li", { key: id }, h("div", null, isolated(label), reason), undo);
}

/** Says where the unsaved edits are kept. */
function whereEditsAreKept() {
  if (state.isExample) return "This is an example, so the browser does not keep them.";
  return state.canKeep ? "This browser keeps them until you save." : NOT_KEPT_TEXT;
}

/** Draws how many edits are unsaved, which unfolds into their list with the latest first. */
function unsavedList() {
  const misfitCount = currentMisfits().length;
  const misfitTag =
    misfitCount > 0 ? h("span", { class: "misfits" }, `, ${misfitCount} not fitting`) : null;
  const summary = h("summary", null, countedChanges(state.edits.length), misfitTag);
  const items = [...state.edits].reverse().map(editItem);
  const list = h("ul", { class: "edits" }, items);
  return h(
    "details",
    null,
    summary,
    h("div", { class: "unfolded" }, list, smallPrint(whereEditsAreKept())),
  );
}

/** Says how things stand when there is no edit. */
function savedText() {
  const { has_book, has_gains } = latestClub();
  if (has_gains) return "The league has new games or rules to save";
  if (!has_book) return "No changes yet";
  const saved = state.files.find(({ isFromSave }) => isFromSave);
  return saved ? ["Saved as ", isolated(saved.name)] : "No unsaved changes";
}

/** Draws the button that undoes the last edit, or nothing if there is none. */
function undoLastButton() {
  const last = state.edits.at(-1);
  if (!last) return null;
  return stepButton("Undo", last, () => undoEdit(last.id));
}

/** Draws the button that brings back the edit that was last undone, or nothing if there is none. */
export function redoButton() {
  return state.undone ? stepButton("Redo", state.undone.edit, redoEdit) : null;
}

/**
 * Draws Undo or Redo. A phone's bar has no room for the edit's label, and shows only the verb.
 * @param {"Undo" | "Redo"} verb
 * @param {Edit} edit
 * @param {() => void} onPress
 */
function stepButton(verb, { label }, onPress) {
  const title = `${verb}: ${label}`;
  const attributes = {
    class: verb.toLowerCase(),
    title,
    "aria-label": title,
    disabled: isSaving(),
  };
  return button([verb, h("span", { class: "what" }, ": ", isolated(label))], onPress, attributes);
}

/** Draws the edits that no longer fit, or nothing if all do. */
function misfitsCard() {
  const misfits = currentMisfits();
  if (misfits.length === 0) return null;
  return h(
    "section",
    { class: "card warning" },
    h("h2", null, "Changes that no longer fit"),
    paragraph(
      "These are left out of the ratings and of what is saved. Undo each, and enter it again if it is still wanted.",
    ),
    h("ul", { class: "edits" }, misfits.map(editItem)),
  );
}

/** Draws the bar and its warnings, or nothing while plain logs are only being looked at. */
export function savingBar() {
  const hasEdits = state.edits.length > 0;
  if (!hasEdits && !latestClub().has_book && !CLUB_VIEWS.includes(state.view)) return null;
  const isDue = hasEdits || latestClub().has_gains;
  const saveAttributes = { class: isDue ? "save main" : "save", "aria-disabled": isSaving() };
  const bar = h(
    "section",
    { class: "saving", "aria-label": "Saving" },
    hasEdits ? unsavedList() : paragraph(savedText()),
    redoButton(),
    undoLastButton(),
    button(isSaving() ? "Saving…" : "Save", saveClub, saveAttributes),
  );
  const notKept = state.canKeep ? null : h("p", { class: "card warning" }, NOT_KEPT_TEXT);
  return [bar, notKept, misfitsCard()];
}
