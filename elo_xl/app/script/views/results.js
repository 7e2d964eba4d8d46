// What a job gives: its table, or the preview of the standings page.

import { isStale, latestPage, latestTable, state } from "../state.js";
import { card, h, isolated, noteList, row, smallPrint } from "./controls.js";
import { standingsPageButton } from "./downloads.js";
import { noticeList, problemCards } from "./problems.js";

/** @type {WeakMap<Download, string>} A page is decoded once, and not at each drawing. */
const previewTexts = new WeakMap();

/**
 * Gives the classes of a column's cells, such as "name of-player".
 * @param {string} title
 * @param {boolean} isText
 */
function columnClasses(title, isText) {
  const alignment = isText ? "name" : "";
  const slug = title.toLowerCase().replaceAll(" ", "-");
  return `${alignment} of-${slug}`;
}

/**
 * Draws a table's titles and rows.
 * @param {TableView} table
 */
function tableElement({ titles, are_text, rows }) {
  const classes = titles.map((title, column) => columnClasses(title, are_text[column]));
  const headers = titles.map((title, column) => h("th", { class: classes[column] }, title));
  const bodyRows = rows.map((texts) => {
    const cells = texts.map((text, column) => h("td", { class: classes[column] }, isolated(text)));
    return h("tr", null, cells);
  });
  const head = h("thead", null, h("tr", null, headers));
  return h("table", null, head, h("tbody", null, bodyRows));
}

/**
 * Draws a table that scrolls sideways, and the small print on what it shows.
 * @param {TableView} table
 * @param {string} label
 */
function scrollingTable(table, label) {
  const { rows, total, about } = table;
  const region = { class: "scrolling", role: "region", "aria-label": label, tabindex: 0 };
  const parts = [h("div", region, tableElement(table))];
  if (rows.length < total) {
    parts.push(smallPrint(`The first ${rows.length} of ${total} rows. A download has them all.`));
  }
  if (about) parts.push(smallPrint(about));
  return parts;
}

/**
 * Draws a job's problems and its table, or a placeholder until the first reply comes.
 * @param {string} job
 * @param {string} heading
 * @param {View} buttons What goes under the table.
 */
export function jobResult(job, heading, buttons) {
  const reply = latestTable(job);
  const isWaiting = isStale(job) && !state.failure;
  /** @type {View} */
  let tableCard = null;
  /** @type {View} */
  let placeholder = null;
  if (reply.table) {
    const remarks = noteList(reply.remarks ?? []);
    tableCard = card(heading, scrollingTable(reply.table, heading), remarks, buttons);
  } else if (isWaiting && !reply.refusal) {
    placeholder = card(heading, smallPrint("In a moment…"));
  }
  const attributes = { class: "outcome", "aria-busy": isWaiting };
  return h("div", attributes, problemCards(reply), tableCard, placeholder);
}

/**
 * Gives the HTML of a page, for a frame to show.
 * @param {Download} page
 */
function previewText(page) {
  if (!previewTexts.has(page)) {
    const text = new TextDecoder().decode(page.data);
    // With no base of its own, a link within the frame would lead to this app.
    previewTexts.set(page, text.replace("<head>", '<head><base href="about:srcdoc">'));
  }
  return previewTexts.get(page);
}

/**
 * Draws the standings page in a frame, under the button that downloads it.
 * @param {Download} page
 * @param {Message[]} notices
 */
function framedPage(page, notices) {
  const hint = smallPrint("Players will see just this. Its title and short names are under Rules.");
  const frame = h("iframe", {
    title: "The standings page",
    sandbox: "allow-scripts allow-forms",
    srcdoc: previewText(page),
  });
  return [row(standingsPageButton("Download this page"), hint), noticeList(notices), frame];
}

/** Draws the problems of the standings page, and the page itself once it is made. */
export function pagePreview() {
  const reply = latestPage();
  const page = reply.download ? framedPage(reply.download, reply.notices ?? []) : null;
  return h("div", { class: "outcome", "aria-busy": isStale("page") }, problemCards(reply), page);
}
