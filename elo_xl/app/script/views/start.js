// What the app shows while no file is open.

import { forgetAllLogs, openExample, openPastedCells } from "../actions.js";
import { declaration, hasRules } from "../state.js";
import { storedMemories } from "../storage.js";
import { button, card, h, paragraph, row, smallPrint } from "./controls.js";
import { calculatorButton, leagueButton } from "./downloads.js";
import { fileChooser } from "./files.js";

/** Draws the invitation to drop or choose files. */
function dropCard() {
  const formats =
    "An Excel workbook, a live league, CSV, JSON or PGN, as you keep it. Several are fine, and a list of players too.";
  return h(
    "section",
    { class: "card drop" },
    h("h2", null, "Drop your results here"),
    paragraph(formats),
    fileChooser("Choose a file", "open", "main"),
    hasRules() ? paragraph("The rules are loaded. Now add the games.") : null,
  );
}

/** Draws a button for each example. */
function examplesCard() {
  const buttons = Object.keys(declaration.examples).map((fileName) => {
    const label = fileName.replace(".csv", "");
    return button(label, () => openExample(fileName));
  });
  return card("Try an example", paragraph("Made-up results, to see what it does."), row(buttons));
}

/** Draws the form into which cells can be pasted. */
function pasteCard() {
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const cells = String(new FormData(form).get("cells"));
    openPastedCells(cells);
  };
  const box = h("textarea", {
    name: "cells",
    rows: 2,
    required: true,
    "aria-label": "Cells from a spreadsheet",
    placeholder: "Copy them in your spreadsheet, with the headers",
  });
  const submitButton = h("button", null, "Rate them");
  return card("Paste cells", h("form", { onSubmit }, box, row(submitButton)));
}

/** Draws the buttons for the workbooks that need no log. */
function emptyLeagueCard() {
  const description = paragraph("A workbook that rates each game as you type it.");
  const buttons = row(
    leagueButton("Singles"),
    leagueButton("Doubles", { doubles: true }),
    calculatorButton("Just the calculator"),
  );
  return card("Start an empty league", description, buttons);
}

/** Draws the button that forgets every log, or nothing if none is remembered. */
function memoriesRow() {
  if (storedMemories().length === 0) return null;
  const text = "This browser remembers rules and names for logs that you opened, but no games.";
  return row(smallPrint(text), button("Forget them all", forgetAllLogs));
}

/** Draws all the ways to begin. */
export function startScreen() {
  const otherWays = h("div", { class: "offers" }, examplesCard(), pasteCard(), emptyLeagueCard());
  return [dropCard(), otherWays, memoriesRow()];
}
