// Printing a round or a table. What is printed is Python's page of it, which follows short names.

import { update } from "../../actions.js";
import { currentInputs, state } from "../../state.js";
import { python } from "../../work.js";

/**
 * Prints a page in place of the app. It is not put in a frame, so as not to depend on whether a
 * browser can print a frame alone.
 * @param {Download} file
 */
function printInPlaceOfApp(file) {
  const text = new TextDecoder().decode(file.data);
  const page = new DOMParser().parseFromString(text, "text/html");
  const sheet = document.createElement("div");
  sheet.className = "printed-sheet";
  // A shadow root keeps the page's styles and the app's apart.
  const shadow = sheet.attachShadow({ mode: "open" });
  shadow.append(...page.head.querySelectorAll("style"), ...page.body.children);
  document.querySelector(".printed-sheet")?.remove();
  document.body.append(sheet);
  // A preview may be laid out again after print() returns, so the sheet stays until the user is back.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => sheet.remove(), { once: true });
  }
  window.print();
}

/**
 * Prints a page, after any changes that wait.
 * @param {RoundFileRequest | CompetitionFileRequest} request
 */
export function printPage(request) {
  const run = async () => {
    const reply = await python.ask({ ...currentInputs(), ...request });
    if ("download" in reply) printInPlaceOfApp(reply.download);
    else state.lastDownload = reply;
  };
  state.tasks.push({ label: "Making the page", kind: "other", run });
  update({});
}
