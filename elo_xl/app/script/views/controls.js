// The small parts of which every view is made. They know nothing of the state.

/** @type {(tag: any, props?: object | null, ...children: View[]) => View} */
export const h = preact.h;

/**
 * Gives the value of the control on which an event happened.
 * @param {Event} event
 */
function controlValue(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * Draws a button that submits no form.
 * @param {View} label
 * @param {() => void} onClick
 * @param {object} attributes
 */
export function button(label, onClick, attributes = {}) {
  return h("button", { type: "button", onClick, ...attributes }, label);
}

/**
 * Draws a menu. A value that is not among its options is added to them.
 * @param {MenuOption[]} options
 * @param {string} selected
 * @param {(value: string) => void} onPick
 * @param {object} attributes
 */
export function menu(options, selected, onPick, attributes = {}) {
  const isListed = options.some(([value]) => value === selected);
  const allOptions = isListed ? options : [[selected, selected], ...options];
  const items = allOptions.map(([value, label]) => h("option", { value }, label));
  const onChange = (/** @type {Event} */ event) => onPick(controlValue(event));
  return h("select", { value: selected, onChange, ...attributes }, items);
}

/**
 * Draws a box for text. It takes a value only when that has changed, so as not to disturb typing.
 * @param {string} value
 * @param {(value: string) => void} onDone
 * @param {object} attributes
 */
export function textBox(value, onDone, attributes = {}) {
  const showValue = (/** @type {HTMLInputElement | null} */ box) => {
    if (!box || box.dataset.shown === value) return;
    box.value = value;
    box.dataset.shown = value;
  };
  const onChange = (/** @type {Event} */ event) => onDone(controlValue(event).trim());
  return h("input", { type: "text", ref: showValue, onChange, ...attributes });
}

/**
 * Draws a checkbox for each name.
 * @param {string} legend
 * @param {string[]} names
 * @param {string[]} ticked
 * @param {(ticked: string[]) => void} onTick Gets all the names that are then ticked.
 */
export function checkboxes(legend, names, ticked, onTick) {
  const tickedSet = new Set(ticked);
  const labels = names.map((name) => {
    const checked = tickedSet.has(name);
    const onChange = () => {
      if (checked) onTick(ticked.filter((other) => other !== name));
      else onTick([...ticked, name]);
    };
    const box = h("input", { type: "checkbox", checked, onChange });
    return h("label", { key: name }, box, isolated(name));
  });
  return h("fieldset", { class: "ticks" }, h("legend", null, legend), labels);
}

/**
 * Draws a control with its label.
 * @param {string} label
 * @param {View} control
 */
export function labelled(label, control) {
  return h("label", null, h("span", null, label), control);
}

/**
 * Draws a text from the user's file, so that right-to-left writing cannot reorder its neighbours.
 * @param {string} text
 */
export function isolated(text) {
  return h("bdi", null, text);
}

/**
 * Draws the text of a cell of the log, or a dash if it is blank.
 * @param {string} text
 */
export function logCell(text) {
  return isolated(text || "–");
}

/**
 * Draws a paragraph.
 * @param {View[]} children
 */
export function paragraph(...children) {
  return h("p", null, ...children);
}

/**
 * Draws a paragraph of small print.
 * @param {View} text
 */
export function smallPrint(text) {
  return h("p", { class: "aside" }, text);
}

/**
 * Draws a list of notes, or nothing if there are none.
 * @param {string[]} texts
 */
export function noteList(texts) {
  if (texts.length === 0) return null;
  const items = texts.map((text) => h("li", null, text));
  return h("ul", { class: "notes" }, items);
}

/**
 * Draws a part that is folded away until its summary is clicked.
 * @param {string} summary
 * @param {View} content
 */
export function foldedAway(summary, content) {
  return h("details", null, h("summary", null, summary), content);
}

/**
 * Draws a card, under a heading unless that is blank.
 * @param {string} heading
 * @param {View[]} children
 */
export function card(heading, ...children) {
  const title = heading ? h("h2", null, heading) : null;
  return h("section", { class: "card" }, title, ...children);
}

/**
 * Draws controls in a row.
 * @param {View[]} children
 */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}

/**
 * Draws two parts beside each other, where the window is wide enough.
 * @param {View} first
 * @param {View} second
 * @param {string} className
 */
export function sideBySide(first, second, className = "") {
  return h("div", { class: `beside ${className}` }, h("div", null, first), h("div", null, second));
}

/**
 * Draws a box whose text is reported at each key, so that it can be kept in the state.
 * @param {string} value
 * @param {(value: string) => void} onType
 * @param {object} attributes
 */
export function typingBox(value, onType, attributes = {}) {
  const onInput = (/** @type {Event} */ event) => onType(controlValue(event));
  return h("input", { type: "text", autocomplete: "off", value, onInput, ...attributes });
}

/**
 * Draws a form that is sent by Enter or by its button, and never leaves the page.
 * @param {(form: HTMLFormElement) => void} onSend
 * @param {object} attributes
 * @param {View[]} children
 */
export function sendingForm(onSend, attributes, ...children) {
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    onSend(/** @type {HTMLFormElement} */ (event.currentTarget));
  };
  return h("form", { onSubmit, ...attributes }, ...children);
}
