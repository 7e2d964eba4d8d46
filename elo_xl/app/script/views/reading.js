// The card that shows how the log was read, with the menus that correct it.

import { declaration, latestRatings } from "../state.js";
import { card, foldedAway, h, isolated, logCell, smallPrint } from "./controls.js";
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

/** Draws how the log was read, with the menus that correct it. */
export function readingCard() {
  const { reading, notices = [], sheets = [] } = latestRatings();
  const isFixed = Boolean(reading?.is_fixed);
  const fixedNote = "This is a live league, whose Settings sheet names its columns.";

  const rulesInSight = ["order"];
  if (sheets.length > 1 && !isFixed) rulesInSight.push("sheet");
  const otherFields = declaration.fields.filter(
    ({ name, topic }) => topic === "reading" && !rulesInSight.includes(name),
  );
  return card(
    "How it was read",
    isFixed ? smallPrint(fixedNote) : null,
    reading ? columnMenus(reading) : null,
    reading ? wordMenus(reading) : null,
    rulesInSight.map(ruleFieldNamed),
    foldedAway("More ways to correct it", otherFields.map(ruleField)),
    noticeList(notices),
  );
}
