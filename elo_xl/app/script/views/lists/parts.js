// What the lists of games and of players have in common.

import { state } from "../../state.js";
import { card, h, smallPrint, typingBox } from "../controls.js";
import { problemCards } from "../problems.js";

/** The id of the list of names that a box for a player suggests. */
export const KNOWN_NAMES = "known-names";

/**
 * Draws the names that the boxes for players suggest.
 * @param {string[]} names
 */
export function knownNames(names) {
  const options = names.map((value) => h("option", { value }));
  return h("datalist", { id: KNOWN_NAMES }, options);
}

/**
 * Draws a control under its label.
 * @param {string} label
 * @param {View} control
 * @param {string} className
 */
export function stackedField(label, control, className = "") {
  return h("label", { class: `stacked ${className}` }, h("span", null, label), control);
}

/**
 * Draws a round button with its label, as one of a group that share a name.
 * @param {View} label
 * @param {object} attributes Of the button.
 */
export function radioChoice(label, attributes) {
  const input = h("input", { type: "radio", ...attributes });
  return h("label", { class: "choice" }, input, h("span", null, label));
}

/**
 * Draws a box that searches a list at each key.
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => void} onType
 */
export function listSearchBox(label, text, onType) {
  return typingBox(text, onType, { type: "search", "aria-label": label, placeholder: label });
}

/**
 * Changes what a form holds, and draws it.
 * @template {object} Form
 * @param {Form} form
 * @param {Partial<Form>} changes
 */
export function fillIn(form, changes) {
  Object.assign(form, changes);
  state.draw();
}

/**
 * Gives the keyboard to the element that is marked with this `data-focus`, if it is on the page.
 * @param {string} mark
 * @param {FocusOptions} options
 */
export function focusMarked(mark, options = {}) {
  const element = document.querySelector(`[data-focus="${CSS.escape(mark)}"]`);
  if (element instanceof HTMLElement) element.focus(options);
}

/**
 * Gives the keyboard to a box of a form that has just opened in a list, and brings it all in sight.
 * @param {string} mark
 */
export function enterListedForm(mark) {
  focusMarked(mark, { preventScroll: true });
  document.activeElement?.closest("li")?.scrollIntoView({ block: "nearest" });
}

/**
 * Draws what stands in for a list that has not come: why not, or else that it is on its way.
 * @param {string} heading
 * @param {SoFar<Reply>} reply
 */
export function missingList(heading, reply) {
  if (reply.refusal) return problemCards(reply);
  return state.failure ? null : card(heading, smallPrint("In a moment…"));
}
