// The card that shows how the log was read, with the menus that correct it.

import { setMeaning, setRole } from "../actions.js";
import { declaration, latestRatings } from "../state.js";
import { card, foldedAway, h, isolated, logCell, menu, smallPrint } from "./controls.js";
import { columnTitle, ruleField, ruleFieldNamed } from "./fields.js";
import { noticeList } from "./problems.js";

/** @type {Record<string, string>} */
const MEANING_LABELS = {
  win: "First side won",
  draw: "Draw",
  loss: "First side lost",
  skip: "Not rated",
  played: "Rated",
  "": "Not known",
};

/** Gives the indexes of the columns that a warning or the refusal is about. */
function doubtedColumns() {
  const { refusal, warnings = [] } = latestRatings();
  const messages = refusal ? [...warnings, refusal] : warnings;
  return messages.flatMap(({ columns }) => columns);
}

/**
 * Draws the menu of a column's role.
 * @param {ColumnView} column
 * @param {boolean} isFixed Whether the role cannot be changed, as in a live league.
 */
function roleMenu(column, isFixed) {
  /** @type {MenuOption[]} */
  const options = Object.entries(declaration.roles);
  if (!column.role) options.unshift(["", "Not used"]);
  const attributes = { "aria-label": `The column ${columnTitle(column)} holds`, disabled: isFixed };
  return menu(options, column.role, (role) => setRole(column.name, role), attributes);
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
 * Draws a word of the log with the menu of its meaning. A word with no meaning is marked.
 * @param {WordView} word
 */
function wordMenu(word) {
  const meanings = [...word.choices];
  if (!meanings.includes(word.meaning)) meanings.unshift(word.meaning);
  /** @type {MenuOption[]} */
  const options = meanings.map((meaning) => {
    const label = MEANING_LABELS[meaning] ?? `Not rated: ${meaning}`;
    return [meaning, label];
  });
  const onPick = (/** @type {string} */ meaning) => setMeaning(word, meaning);
  const menuLabel = `The word ${word.word} means`;
  const meaningMenu = menu(options, word.meaning, onPick, { "aria-label": menuLabel });

  const count = h("span", { class: "aside" }, ` ×${word.count}`);
  const title = h("b", null, isolated(word.word), count);
  return h("li", { key: word.word, class: word.meaning ? "" : "doubted" }, title, meaningMenu);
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
