// Starts the app: draws it, starts Python, and listens for files that are dropped or pasted.

import { findOne } from "../../output/page/script/dom.js";
import { openPastedCells, takeFiles } from "./actions.js";
import { state } from "./state.js";
import { h } from "./views/controls.js";
import { filesBar } from "./views/files.js";
import { startScreen } from "./views/start.js";
import { failureCard, statusBar } from "./views/status.js";
import { currentView, viewTabs } from "./views/tabs.js";
import { python } from "./work.js";

/** The current tab or, on the start screen, the button that chooses a file. */
const FALLBACK_FOCUS = ".views [aria-current], [type=file]:not(.files *)";

/** Draws the start screen or, once a file is open, the files, the tabs and the current view. */
function currentScreen() {
  if (state.files.length === 0) return h("div", { key: "start" }, startScreen());
  return h("div", { key: "work" }, filesBar(), viewTabs(), currentView());
}

/** Draws the whole app from the state. */
function drawApp() {
  const focused = document.activeElement;
  preact.render([failureCard(), currentScreen(), statusBar()], findOne("#app"));
  // A control that has done its work is gone, and the keyboard must not start again from the top.
  if (!focused?.isConnected) findOne(FALLBACK_FOCUS).focus({ preventScroll: true });
}

/**
 * Opens the files that are dropped anywhere on the page.
 * @param {DragEvent} event
 */
function onDrop(event) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  takeFiles(files, "open");
}

/**
 * Opens cells that are pasted outside any box. Their tabs tell them from other text.
 * @param {Event} event
 */
function onPaste(event) {
  const { clipboardData } = /** @type {ClipboardEvent} */ (event);
  const text = clipboardData?.getData("text/plain");
  const target = /** @type {Element} */ (event.target);
  const isInBox = target.closest("input, textarea") !== null;
  if (text?.includes("\t") && !isInBox) openPastedCells(text);
}

state.draw = drawApp;
findOne("#app").replaceChildren();
drawApp();
addEventListener("DOMContentLoaded", () => python.start());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", onDrop);
addEventListener("paste", onPaste);
