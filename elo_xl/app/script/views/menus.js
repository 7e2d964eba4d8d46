// The menus that say what a column holds and what a word means.

import { setMeaning, setRole } from "../actions.js";
import { declaration } from "../state.js";
import { h, isolated, menu } from "./controls.js";
import { columnTitle } from "./fields.js";

/** @type {Record<string, string>} */
const MEANING_LABELS = {
  win: "First side won",
  draw: "Draw",
  loss: "First side lost",
  skip: "Not rated",
  played: "Rated",
  "": "Not known",
};

/**
 * Draws the menu of a column's role.
 * @param {ColumnView} column
 * @param {boolean} isFixed Whether the role cannot be changed, as in a live league.
 */
export function roleMenu(column, isFixed) {
  /** @type {MenuOption[]} */
  const options = Object.entries(declaration.roles);
  if (!column.role) options.unshift(["", "Not used"]);
  const attributes = { "aria-label": `The column ${columnTitle(column)} holds`, disabled: isFixed };
  return menu(options, column.role, (role) => setRole(column.name, role), attributes);
}

/**
 * Draws a word of the log with the menu of its meaning. A word with no meaning is marked.
 * @param {WordView} word
 */
export function wordMenu(word) {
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
