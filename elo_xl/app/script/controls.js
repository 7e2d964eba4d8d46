import { save, setRules } from "./actions.js";
import { declared, rated, state } from "./state.js";

/** @type {(tag: any, props?: object | null, ...children: View[]) => View} */
export const h = preact.h;

/**
 * Gives the value of the control on which an event happened.
 * @param {Event} event
 */
export function typed(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {View} label
 * @param {() => void} onClick
 * @param {object} more
 */
export function button(label, onClick, more = {}) {
  return h("button", { type: "button", onClick, ...more }, label);
}

/**
 * Draws a button that downloads a file. `what` names it while it is being made.
 * @param {string} label
 * @param {string} what
 * @param {DownloadRequest} request
 */
export function saveButton(label, what, request) {
  return button(label, () => save(what, request));
}

/**
 * Gives the request for a job's result as a file.
 * @param {string} job
 * @param {string} suffix
 * @returns {ResultFileRequest}
 */
export function resultFile(job, suffix) {
  return { wants: "result file", job, suffix };
}

/**
 * Draws a menu. A value that is not among its options is added to them.
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @param {(value: string) => void} onPick
 * @param {object} more
 */
export function menu(options, value, onPick, more = {}) {
  const listed = options.some(([each]) => each === value) ? options : [[value, value], ...options];
  return h(
    "select",
    { value, onChange: (/** @type {Event} */ event) => onPick(typed(event)), ...more },
    listed.map(([each, label]) => h("option", { value: each }, label)),
  );
}

/**
 * Draws a box for text. It takes a value only when that has changed, so as not to disturb typing.
 * @param {string} value
 * @param {(value: string) => void} onDone
 * @param {object} more
 */
export function textBox(value, onDone, more = {}) {
  const ref = (/** @type {HTMLInputElement | null} */ box) => {
    if (!box || box.dataset.shown === value) return;
    box.value = value;
    box.dataset.shown = value;
  };
  const onChange = (/** @type {Event} */ event) => onDone(typed(event).trim());
  return h("input", { type: "text", ref, onChange, ...more });
}

/**
 * @param {string} legend
 * @param {string[]} names
 * @param {string[]} chosen
 * @param {(chosen: string[]) => void} onTick
 */
export function ticks(legend, names, chosen, onTick) {
  const ticked = new Set(chosen);
  const tick = (/** @type {string} */ name) => {
    const onChange = () =>
      onTick(ticked.has(name) ? chosen.filter((each) => each !== name) : [...chosen, name]);
    const box = h("input", { type: "checkbox", checked: ticked.has(name), onChange });
    return h("label", { key: name }, box, h("bdi", null, name));
  };
  return h("fieldset", { class: "ticks" }, h("legend", null, legend), names.map(tick));
}

/**
 * Gives a rule's value as a list, whether it was ticked or written with ; between.
 * @param {string} rule
 */
export function listIn(rule) {
  const value = state.rules[rule] ?? [];
  return Array.isArray(value) ? value : value.split(";").map((part) => part.trim());
}

/** @param {string} rule */
export function fieldOf(rule) {
  return declared.fields.find(({ name }) => name === rule);
}

/**
 * Gives a field's choices. Some depend on the open files.
 * @param {Field} field
 */
function choicesFor({ name, choices }) {
  const { sheets, groupings } = rated();
  if (name === "sheet") return sheets ?? choices;
  if (name === "by" || name === "cluster column") return groupings ?? choices;
  return choices;
}

/**
 * Draws the menu or the box for a rule. Left blank, it shows the value that then holds.
 * @param {Field} field
 */
function valueControl(field) {
  const value = listIn(field.name).join(";");
  const set = (/** @type {string} */ text) => setRules({ [field.name]: text });
  const inLeague = rated().settings?.[field.name];
  const usual = inLeague ? `${inLeague}, as in the league` : field.default;
  const choices = choicesFor(field);
  if (field.kind !== "menu" && !choices.length) {
    return textBox(value, set, { type: field.kind, placeholder: usual });
  }
  /** @type {[string, string][]} */
  const options = choices.map((choice) => [choice, choice]);
  return menu([["", `Usual: ${usual}`], ...options], value, set);
}

/**
 * Draws a rule's control, with its label and its meaning.
 * @param {Field} field
 */
export function ruleField(field) {
  const { name, label, meaning, kind, choices } = field;
  if (kind === "ticks") {
    return ticks(label, choices, listIn(name), (chosen) => setRules({ [name]: chosen.join(";") }));
  }
  return h(
    "div",
    { class: "field", key: name },
    h("label", null, h("span", null, label), valueControl(field)),
    h("p", { class: "aside" }, `${meaning}.`),
  );
}

/**
 * @param {View} heading
 * @param {View[]} children
 */
export function card(heading, ...children) {
  return h("section", { class: "card" }, heading && h("h2", null, heading), ...children);
}

/** @param {View[]} children */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}
