// The control for one rule, as its declaration describes it.

import { setRules } from "../actions.js";
import { declaration, latestRatings, shownRules } from "../state.js";
import { checkboxes, h, labelled, menu, smallPrint, textBox } from "./controls.js";

/**
 * Gives a rule's value as a list, whether it was ticked or written with ; between.
 * @param {string} rule
 */
export function ruleAsList(rule) {
  const value = shownRules()[rule] ?? [];
  if (Array.isArray(value)) return value;
  return value.split(";").map((part) => part.trim());
}

/**
 * Gives the declaration of a rule's field, if it has one.
 * @param {string} rule
 */
export function findField(rule) {
  return declaration.fields.find(({ name }) => name === rule);
}

/**
 * Gives a field's choices. Some depend on the open files.
 * @param {Field} field
 */
function choicesFor({ name, choices }) {
  const { sheets, groupings } = latestRatings();
  if (name === "sheet") return sheets ?? choices;
  if (name === "by" || name === "cluster column") return groupings ?? choices;
  return choices;
}

/**
 * Draws the menu or the box for a rule. Left blank, it shows the value that then holds.
 * @param {Field} field
 */
function valueControl(field) {
  const value = ruleAsList(field.name).join(";");
  const setValue = (/** @type {string} */ text) => setRules({ [field.name]: text });
  const choices = choicesFor(field);
  if (field.kind !== "menu" && choices.length === 0) {
    return textBox(value, setValue, { type: field.kind, placeholder: field.default });
  }
  /** @type {MenuOption[]} */
  const options = choices.map((choice) => [choice, choice]);
  return menu([["", `Usual: ${field.default}`], ...options], value, setValue);
}

/**
 * Draws a rule's control, with its label and its meaning.
 * @param {Field} field
 */
export function ruleField(field) {
  const { name, label, meaning, kind, choices } = field;
  if (kind === "ticks") {
    const setTicked = (/** @type {string[]} */ ticked) => setRules({ [name]: ticked.join(";") });
    return checkboxes(label, choices, ruleAsList(name), setTicked);
  }
  const control = labelled(label, valueControl(field));
  return h("div", { class: "field", key: name }, control, smallPrint(`${meaning}.`));
}

/**
 * Draws the control of the rule with this name, or nothing if it has no field.
 * @param {string} rule
 */
export function ruleFieldNamed(rule) {
  const field = findField(rule);
  return field ? ruleField(field) : null;
}

/**
 * Gives what to call a column: its header, or else a name such as "Column B".
 * @param {ColumnView} column
 */
export function columnTitle({ header, name }) {
  return header || `Column ${name}`;
}
