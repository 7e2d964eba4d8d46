// What the app says about its own work: progress, a finished download, or a failure.

import { closeMessage, giveUpTasks, openFiles, update } from "../actions.js";
import { latestRatings, state } from "../state.js";
import { cancelWork, python } from "../work.js";
import { button, foldedAway, h, paragraph, row } from "./controls.js";
import { noticeList, problemCards, refusalCard } from "./problems.js";

/** Says how many changes a failure has left undone, or nothing if there are none. */
function waitingChangesLine() {
  const count = state.tasks.length;
  if (count === 0) return null;
  const changes = count === 1 ? "Your last change has" : `Your last ${count} changes have`;
  return paragraph(h("b", null, `${changes} not been made yet.`));
}

/**
 * Draws why an action was not done.
 * @param {RefusedAction} refused
 */
function refusedActionReport(refused) {
  const close = () => {
    update({ refusedActions: state.refusedActions.filter((other) => other !== refused) });
  };
  return h(
    "div",
    null,
    refusalCard(refused.refusal, "That was not done"),
    row(button("Close", close)),
  );
}

/**
 * Draws what went wrong in the app.
 * @param {Failure} failure
 */
function failureReport({ text, details, unfinished }) {
  return h(
    "section",
    { role: "alert" },
    paragraph(text),
    unfinished ? waitingChangesLine() : null,
    details ? foldedAway("What the program said", h("pre", null, details)) : null,
    row(
      button(unfinished ? "Try again" : "Close", closeMessage),
      unfinished?.tasks.length ? button("Give up", giveUpTasks) : null,
    ),
  );
}

/**
 * Draws the news that a file has been downloaded.
 * @param {Download} file
 */
function downloadedLine(file) {
  const news = h("b", null, `Downloaded ${file.name}. `);
  return paragraph(news, "It is in your folder of downloads.");
}

/**
 * Draws how a download went. Warnings that the ratings already have are not repeated.
 * @param {SoFar<DownloadReply>} reply
 */
function downloadReport({ download, is_new_season, refusal, warnings = [], notices = [] }) {
  const ratingsWarnings = latestRatings().warnings ?? [];
  const knownTexts = new Set(ratingsWarnings.map(({ text }) => text));
  const newWarnings = warnings.filter(({ text }) => !knownTexts.has(text));
  return h(
    "div",
    null,
    download ? downloadedLine(download) : null,
    problemCards({ refusal, warnings: newWarnings }),
    noticeList(notices),
    row(
      download && is_new_season ? newSeasonButton(download) : null,
      button("Close", closeMessage),
    ),
  );
}

/**
 * Draws the button that opens the season that was just downloaded.
 * @param {Download} file
 */
function newSeasonButton({ name, data }) {
  const open = () => openFiles([{ name, data, kind: "", isFromSave: true }]);
  return button("Go on with the new season", open, { class: "main" });
}

/**
 * Draws the news of a save, or of a file that has changed.
 * @param {News} news
 */
function newsReport({ heading, text, warnings = [], notices = [] }) {
  return h(
    "div",
    null,
    paragraph(h("b", null, `${heading} `), text),
    problemCards({ warnings }),
    noticeList(notices),
    row(button("Close", () => update({ news: undefined }))),
  );
}

/**
 * Draws a bar for the share that is done. While that is 0, the bar has no value and just moves.
 * @param {number} share
 */
function progressBar(share) {
  // The keys make Preact replace the element, which would otherwise keep a value once it had one.
  if (share > 0) return h("progress", { key: "known", "aria-label": "Progress", value: share });
  return h("progress", { key: "unknown", "aria-label": "Progress" });
}

/**
 * Draws what Python is doing, with the button that cancels it.
 * @param {Progress} progress
 */
function progressRow({ label, share }) {
  const text = python.isReady ? `${label}…` : "Starting, which takes a few seconds…";
  return row(paragraph(text), progressBar(share), button("Cancel", cancelWork));
}

/** Draws a failure, the work in hand or else the last download, or nothing if there is none. */
function workReport() {
  if (state.failure) return failureReport(state.failure);
  // Work that is soon done, as after a tap, is never seen: the style holds it back for a moment.
  if (state.busy) return h("div", { key: "working", class: "working" }, progressRow(state.busy));
  return state.lastDownload ? downloadReport(state.lastDownload) : null;
}

/** Draws what the app has to say of its own work, in a corner of the window. */
export function statusBar() {
  const refusals = state.refusedActions.map(refusedActionReport);
  const news = state.news ? newsReport(state.news) : null;
  return h("div", { class: "status", role: "status" }, refusals, news, workReport());
}
