import { save, setRules } from "./actions.js";
import { declared, rated, state } from "./state.js";

/** @type {(tag: any, props?: object | null, ...children: View[]) => View} */
export const h = preact.h;

/** @param {Event} event */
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
 * It takes a new value only when that has changed, so that drawing never disturbs typing.
 * @param {string} value
 * @param {(value: string) => void} onDone
 * @param {object} more
 */
export function textBox(value, onDone, more = {}) {
  const ref = (/** @type {HTMLInputElement | null} */ box) => {
    if (box && box.dataset.shown !== value) box.value = box.dataset.shown = value;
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

/** @param {string} rule */
export function listIn(rule) {
  const value = state.rules[rule] ?? [];
  return Array.isArray(value) ? value : value.split(";").map((part) => part.trim());
}

/** @param {string} rule */
export function fieldOf(rule) {
  return declared.fields.find(({ name }) => name === rule);
}

/**
 * A rule's own control, by its declaration.
 * @param {Field} field
 */
export function ruleField({ name, label, meaning, kind, choices, default: usual }) {
  const { settings, sheets, groupings } = rated();
  const set = (/** @type {string} */ text) => setRules({ [name]: text });
  if (kind === "ticks")
    return ticks(label, choices, listIn(name), (chosen) => set(chosen.join(";")));
  const value = listIn(name).join(";");
  const unset = settings?.[name] ? `${settings[name]}, as in the league` : usual;
  const options = { sheet: sheets, by: groupings, "cluster column": groupings }[name] ?? choices;
  const control =
    kind === "menu" || options.length
      ? menu(
          [
            ["", `Usual: ${unset}`],
            ...options.map((each) => /** @type {[string, string]} */ ([each, each])),
          ],
          value,
          set,
        )
      : textBox(value, set, { type: kind, placeholder: unset });
  return h(
    "div",
    { class: "field", key: name },
    h("label", null, h("span", null, label), control),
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
