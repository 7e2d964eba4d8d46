// Refusals and warnings, each with the rows that it is about and the controls that would end it.

import { setRole, setRules } from "../actions.js";
import { declaration, latestRatings, shownRules, state } from "../state.js";
import { button, h, isolated, labelled, logCell, menu, noteList, row } from "./controls.js";
import { columnTitle, findField, ruleFieldNamed } from "./fields.js";
import { roleMenu, wordMenu } from "./menus.js";

/**
 * Draws a menu of the log's columns, for a rule that names one.
 * @param {string} rule
 * @param {ColumnView[]} columns
 */
function columnField(rule, columns) {
  /** @type {MenuOption[]} */
  const options = columns.map((column) => [column.name, columnTitle(column)]);
  const selected = String(shownRules()[rule] ?? "");
  const takesOneColumn = !rule.endsWith("columns");
  const onPick = (/** @type {string} */ name) => setRole(name, rule, takesOneColumn);
  const columnMenu = menu([["", "Choose a column"], ...options], selected, onPick);
  return h("div", { class: "field" }, labelled(declaration.roles[rule], columnMenu));
}

/**
 * Draws the field in which the user gives a rule its value.
 * @param {string} rule
 */
function cureField(rule) {
  const { reading } = latestRatings();
  const namesColumn = rule in declaration.roles;
  if (namesColumn && reading && !reading.is_fixed) return columnField(rule, reading.columns);
  return ruleFieldNamed(rule);
}

/**
 * Draws one button that gives these rules their values, or nothing if there are none.
 * @param {Control[]} controls
 */
function setRulesButton(controls) {
  if (controls.length === 0) return null;
  const phrases = controls.map(({ rule, value }) => `${rule} to “${value}”`);
  const rules = Object.fromEntries(controls.map(({ rule, value }) => [rule, value]));
  return button(`Set ${phrases.join(", and ")}`, () => setRules(rules));
}

/**
 * Draws a button that takes a rule away.
 * @param {string} rule
 */
function undoButton(rule) {
  return button(`Undo my choice of ${rule}`, () => setRules({ [rule]: "" }));
}

/**
 * Draws the controls that would end a problem. A rule with a suggested value gets a button, and
 * also its menu if it has one. A rule with none gets its field, and can be undone if it is set.
 * @param {Control[]} controls
 */
function cureControls(controls) {
  const suggested = [];
  const fields = [];
  const undoButtons = [];
  for (const control of controls) {
    const { rule, value } = control;
    if (value) {
      suggested.push(control);
      if (findField(rule)?.kind === "menu") fields.push(cureField(rule));
    } else {
      fields.push(cureField(rule));
      if (rule in shownRules()) undoButtons.push(undoButton(rule));
    }
  }
  return [fields, row(setRulesButton(suggested), undoButtons)];
}

/**
 * Draws the menus of the columns and words that a message asks about, or nothing if it has none.
 * @param {Message} message
 */
function menusInDoubt({ column_menus = [], word_menus = [] }) {
  const { reading } = latestRatings();
  if (!reading) return null;
  const columns = reading.columns.filter((_, index) => column_menus.includes(index));
  const columnItems = columns.map((column) => {
    const title = h("b", null, isolated(columnTitle(column)));
    return h("li", { key: column.name }, title, roleMenu(column, reading.is_fixed));
  });
  const words = reading.words.filter(({ word }) => word_menus.includes(word));
  const items = [...columnItems, ...words.map(wordMenu)];
  return items.length > 0 ? h("ul", { class: "menus" }, items) : null;
}

/**
 * Draws the rows that a message is about, with its columns marked, or nothing if it has no rows.
 * @param {Message} message
 */
function quotedRows({ rows, columns }) {
  if (rows.length === 0) return null;
  const items = rows.map(([number, texts]) => {
    const cells = texts.map((text, column) => {
      const tag = columns.includes(column) ? "mark" : "span";
      return h(tag, null, logCell(text));
    });
    return h("li", null, h("b", null, `Row ${number}`), cells);
  });
  return h("ul", { class: "cells" }, items);
}

/**
 * Draws one problem.
 * @param {string} heading
 * @param {Message} message
 * @param {object} attributes
 */
function problemCard(heading, message, attributes) {
  // The menus of words set the rule results, so it needs no box.
  const controls = message.controls.filter(({ rule }) => rule !== "results" || !message.word_menus);
  return h(
    "section",
    attributes,
    h("h2", null, heading),
    h("p", { class: "said" }, message.text),
    quotedRows(message),
    menusInDoubt(message),
    cureControls(controls),
  );
}

/**
 * Draws why Python gave no answer.
 * @param {Message} refusal
 * @param {string} heading
 */
export function refusalCard(refusal, heading = "No answer yet") {
  return problemCard(heading, refusal, { class: "card refusal", role: "alert" });
}

/**
 * Draws why there is no answer. To lack games is no fault, so that is said quietly.
 * @param {Message} refusal
 */
function noAnswerCard(refusal) {
  if (!refusal.lacks_games) return refusalCard(refusal);
  const hasLog = state.edits.length > 0 || state.files.some(({ kind }) => kind === "games");
  const text = hasLog ? refusal.text : "Pair a round under Tonight, or add a game under Games.";
  return problemCard("Nothing to show yet", { ...refusal, text }, { class: "card" });
}

/**
 * Draws a doubt about an answer.
 * @param {Message} warning
 */
function warningCard(warning) {
  return problemCard("Check this", warning, { class: "card warning" });
}

/**
 * Draws a reply's refusal, if it has one, and its warnings.
 * @param {SoFar<Reply>} reply
 */
export function problemCards({ refusal, warnings = [] }) {
  return [refusal ? noAnswerCard(refusal) : null, warnings.map(warningCard)];
}

/**
 * Draws a reply's notices as a list.
 * @param {Message[]} notices
 */
export function noticeList(notices) {
  return noteList(notices.map(({ text }) => text));
}
