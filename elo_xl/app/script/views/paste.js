// The box for cells that are copied from a spreadsheet.

import { correctPastedCells, openPastedCells } from "../actions.js";
import { latestRatings, PASTED_NAME, state } from "../state.js";
import { card, h, row } from "./controls.js";

/**
 * Draws a form with the cells that were last pasted, so that a refusal does not lose them.
 * @param {number} rows
 * @param {string} label Of its button.
 * @param {(cells: string) => void} onCells
 */
function pasteForm(rows, label, onCells) {
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    onCells(String(new FormData(form).get("cells")));
  };
  const box = h("textarea", {
    key: state.pastedCells,
    name: "cells",
    rows,
    required: true,
    defaultValue: state.pastedCells,
    "aria-label": "Cells from a spreadsheet",
    placeholder: "Copy them in your spreadsheet, with the headers",
  });
  return h("form", { onSubmit }, box, row(h("button", null, label)));
}

/** Draws the card into which cells can be pasted. */
export function pasteCard() {
  return card("Paste cells", pasteForm(2, "Rate them", openPastedCells));
}

/** Draws the pasted cells for correcting, or nothing unless they are open and refused. */
export function refusedPasteCard() {
  const isOpen = state.files.some(({ name }) => name === PASTED_NAME);
  if (!isOpen || !latestRatings().refusal) return null;
  return card("The cells that you pasted", pasteForm(6, "Rate them again", correctPastedCells));
}
