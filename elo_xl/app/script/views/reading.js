// The card that shows how the log was read, with the menus that correct it.

import { update } from "../actions.js";
import { declaration, latestRatings, state } from "../state.js";
import {
  button,
  card,
  foldedAway,
  h,
  isolated,
  logCell,
  paragraph,
  smallPrint,
} from "./controls.js";
import { columnTitle, ruleField, ruleFieldNamed } from "./fields.js";
import { roleMenu, wordMenu } from "./menus.js";
import { noticeList } from "./problems.js";

/** Gives the indexes of the columns that a warning or the refusal is about. */
function doubtedColumns() {
  const { refusal, warnings = [] } = latestRatings();
  const messages = refusal ? [...warnings, refusal] : warnings;
  return messages.flatMap(({ columns }) => columns);
}

/**
 * Draws a column's first cells in one line.
 * @param {ColumnView} column
 */
function firstCells(column) {
  const cells = column.cells.map((text, index) => {
    const separator = index === 0 ? "" : " · ";
    return [separator, logCell(text)];
  });
  return smallPrint(cells);
}

/**
 * Draws a menu of roles for each column. Those that a problem is about are marked.
 * @param {ReadingView} reading
 */
function columnMenus(reading) {
  const doubted = doubtedColumns();
  const items = reading.columns.map((column, index) => {
    const isDoubted = doubted.includes(index);
    const tag = isDoubted ? h("span", { class: "tag" }, "check") : null;
    const title = h("b", null, isolated(columnTitle(column)), tag);
    const attributes = { key: index, class: isDoubted ? "doubted" : "" };
    return h("li", attributes, title, roleMenu(column, reading.is_fixed), firstCells(column));
  });
  return [h("h3", null, "Columns"), h("ul", { class: "menus" }, items)];
}

/**
 * Draws a menu for each word that the log uses for a result, or nothing if it uses none.
 * @param {ReadingView} reading
 */
function wordMenus({ words }) {
  if (words.length === 0) return null;
  return [h("h3", null, "Results"), h("ul", { class: "menus" }, words.map(wordMenu))];
}

/** Tells whether a plain log is open. A league's columns are fixed, so it has nothing to correct. */
function hasPlainLog() {
  const { reading, is_league } = latestRatings();
  if (reading) return !reading.is_fixed;
  return !is_league && state.files.some(({ kind }) => kind === "games");
}

/** Tells whether the log has a warning, which any guess brings, or was refused. */
function isInDoubt() {
  const { refusal, warnings = [] } = latestRatings();
  return refusal !== undefined || warnings.length > 0;
}

/** Tells whether to show how the log was read: where there is a doubt, or on request. */
export function showsReading() {
  return hasPlainLog() && (state.wantsReading || isInDoubt());
}

/** Draws the button that opens and closes How it was read, or nothing if there is no choice. */
export function readingButton() {
  if (!hasPlainLog() || isInDoubt()) return null;
  const toggle = () => update({ wantsReading: !state.wantsReading });
  return button("How it was read", toggle, { "aria-expanded": state.wantsReading });
}

/** Draws a league's notices, folded away, or the count of a plain log's rows that were not rated. */
export function tableNotes() {
  const { notices = [], not_rated } = latestRatings();
  if (hasPlainLog()) return not_rated ? paragraph(not_rated) : null;
  if (notices.length === 0) return null;
  return foldedAway("Notes", noticeList(notices));
}

/** Draws how the log was read, with the menus that correct it. */
export function readingCard() {
  const { reading, notices = [], sheets = [] } = latestRatings();
  const rulesInSight = ["order"];
  if (sheets.length > 1) rulesInSight.push("sheet");
  const otherFields = declaration.fields.filter(
    ({ name, topic }) => topic === "reading" && !rulesInSight.includes(name),
  );
  const menus = card(
    "How it was read",
    reading ? columnMenus(reading) : null,
    reading ? wordMenus(reading) : null,
    rulesInSight.map(ruleFieldNamed),
    foldedAway("More ways to correct it", otherFields.map(ruleField)),
    noticeList(notices),
  );
  // The correction that ends a doubt must not take the card from under the user's hand.
  const keepOpen = () => {
    state.wantsReading = true;
  };
  return h("div", { onChangeCapture: keepOpen }, menus);
}
