import { setRole, setRules } from "./actions.js";
import { button, card, fieldOf, h, menu, row, ruleField } from "./controls.js";
import { declared, isStale, rated, state, tabled } from "./state.js";

/**
 * Draws a menu of the log's columns, for a rule that names one.
 * @param {string} rule
 * @param {ColumnView[]} columns
 */
function columnField(rule, columns) {
  /** @type {[string, string][]} */
  const options = columns.map(({ name, header }) => [name, header || `Column ${name}`]);
  const takesOneColumn = !rule.endsWith("columns");
  const pick = menu(
    [["", "Choose a column"], ...options],
    String(state.rules[rule] ?? ""),
    (name) => setRole(name, rule, takesOneColumn),
  );
  return h(
    "div",
    { class: "field" },
    h("label", null, h("span", null, declared.roles[rule]), pick),
  );
}

/**
 * Draws the field in which the user gives a rule its value.
 * @param {string} rule
 */
function fieldFor(rule) {
  const { reading } = rated();
  if (rule in declared.roles && reading && !reading.is_fixed) {
    return columnField(rule, reading.columns);
  }
  const field = fieldOf(rule);
  return field && ruleField(field);
}

/**
 * Draws one button that gives these rules their values.
 * @param {Control[]} controls
 */
function setButton(controls) {
  const words = controls.map(({ rule, value }) => `${rule} to “${value}”`).join(", and ");
  const rules = Object.fromEntries(controls.map(({ rule, value }) => [rule, value]));
  return button(`Set ${words}`, () => setRules(rules));
}

/**
 * Draws the controls that would end a problem.
 * @param {Control[]} controls
 */
function cures(controls) {
  const withValues = controls.filter(({ value }) => value);
  const fields = controls
    .filter(({ rule, value }) => !value || fieldOf(rule)?.kind === "menu")
    .map(({ rule }) => fieldFor(rule));
  const undoButtons = controls
    .filter(({ rule, value }) => !value && rule in state.rules)
    .map(({ rule }) => button(`Undo my choice of ${rule}`, () => setRules({ [rule]: "" })));
  return [fields, row(withValues.length > 0 && setButton(withValues), undoButtons)];
}

/**
 * Draws the rows that a message is about, with its columns marked.
 * @param {Message} message
 */
function pointedRows({ rows, columns }) {
  const line = (/** @type {[number, string[]]} */ [number, cells]) =>
    h(
      "li",
      null,
      h("b", null, `Row ${number}`),
      cells.map((cell, at) =>
        h(columns.includes(at) ? "mark" : "span", null, h("bdi", null, cell || "–")),
      ),
    );
  return rows.length > 0 && h("ul", { class: "cells" }, rows.map(line));
}

/**
 * @param {Message} message
 * @param {"refusal" | "warning"} kind
 */
function problem(message, kind) {
  return h(
    "section",
    { class: `card ${kind}`, role: kind === "refusal" ? "alert" : undefined },
    h("h2", null, kind === "refusal" ? "No answer yet" : "Check this"),
    h("p", { class: "said" }, message.text),
    pointedRows(message),
    cures(message.controls),
  );
}

/** @param {SoFar<Reply>} reply */
export function problems({ refusal, warnings = [] }) {
  return [refusal && problem(refusal, "refusal"), warnings.map((each) => problem(each, "warning"))];
}

/** @param {string[]} texts */
export function notes(texts) {
  return (
    texts.length > 0 &&
    h(
      "ul",
      { class: "notes" },
      texts.map((text) => h("li", null, text)),
    )
  );
}

/** @param {TableView} table */
function tableElement({ titles, are_text, rows }) {
  const looks = titles.map((title, at) => {
    const ofColumn = `of-${title.toLowerCase().replaceAll(" ", "-")}`;
    return { class: `${are_text[at] ? "name" : ""} ${ofColumn}` };
  });
  const headers = titles.map((title, at) => h("th", looks[at], title));
  const lines = rows.map((texts) => {
    const cells = texts.map((text, at) => h("td", looks[at], h("bdi", null, text)));
    return h("tr", null, cells);
  });
  return h("table", null, h("thead", null, h("tr", null, headers)), h("tbody", null, lines));
}

/**
 * Draws a table that scrolls sideways, and the remarks on what it shows.
 * @param {TableView} table
 * @param {string} label
 */
function figures(table, label) {
  const { rows, total, about } = table;
  const region = { class: "scrolling", role: "region", "aria-label": label, tabindex: 0 };
  return [
    h("div", region, tableElement(table)),
    total > rows.length &&
      h(
        "p",
        { class: "aside" },
        `The first ${rows.length} of ${total} rows. A download has them all.`,
      ),
    about && h("p", { class: "aside" }, about),
  ];
}

/**
 * Draws a job's problems and its table.
 * @param {string} key
 * @param {string} heading
 * @param {View[]} below
 */
export function outcome(key, heading, ...below) {
  const reply = tabled(key);
  const isWaiting = isStale(key) && !state.failure;
  return h(
    "div",
    { class: "outcome", "aria-busy": isWaiting },
    problems(reply),
    reply.table &&
      card(heading, figures(reply.table, heading), notes(reply.remarks ?? []), ...below),
    isWaiting &&
      !reply.table &&
      !reply.refusal &&
      card(heading, h("p", { class: "aside" }, "In a moment…")),
  );
}
