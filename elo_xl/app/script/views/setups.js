// The set-up in use, those that are offered, and the list of them all.

import {
  adoptOpenLog,
  forgetAllSetups,
  forgetSetup,
  renameSetup,
  stopUsingSetup,
  takeSetup,
} from "../actions.js";
import { latestRatings, state } from "../state.js";
import { storedSetups } from "../storage.js";
import {
  button,
  foldedAway,
  h,
  isolated,
  paragraph,
  row,
  smallPrint,
  textBox,
} from "./controls.js";

/**
 * Lists rules in words, as: k “20”, who was here.
 * @param {FormRules} rules
 */
function rulesInWords(rules) {
  const ruleTexts = Object.entries(rules).map(([name, value]) =>
    name === "present" ? "who was here" : `${name} “${value}”`,
  );
  return ruleTexts.join(", ") || "the usual rules";
}

/**
 * Draws a set-up's name between quotation marks.
 * @param {Setup} setup
 */
function quotedName({ name }) {
  return ["“", isolated(name), "”"];
}

/** Tells whether a file of games is open. */
function hasOpenLog() {
  return state.files.some(({ kind }) => kind === "games");
}

/**
 * Draws one set-up of the list: a box for its name, its buttons and its rules.
 * @param {Setup} setup
 */
function setupItem(setup) {
  const { id, name, rules } = setup;
  const rename = (/** @type {string} */ text) => renameSetup(id, text);
  const nameBox = textBox(name, rename, { "aria-label": `Name of the set-up ${name}` });
  const canBeTaken = hasOpenLog() && id !== state.setupUse.id;
  const useButton = button("Use", () => takeSetup(id), { "aria-label": `Use ${name}` });
  const forgetButton = button("Forget", () => forgetSetup(id), { "aria-label": `Forget ${name}` });
  const controls = row(nameBox, canBeTaken ? useButton : null, forgetButton);
  return h("li", { key: id }, controls, smallPrint(rulesInWords(rules)));
}

/**
 * Draws every set-up, folded away.
 * @param {Setup[]} setups
 */
function setupList(setups) {
  const about =
    "This browser keeps rules and players' names, but no games. Type over a name to change it.";
  const content = [
    smallPrint(about),
    h("ul", null, setups.map(setupItem)),
    row(button("Forget them all", forgetAllSetups)),
  ];
  return foldedAway(`All set-ups (${setups.length})`, content);
}

/**
 * Says which set-up is in use, and whether changes go into it.
 * @param {Setup} setup
 * @param {boolean} lacksList
 */
function inUseText(setup, lacksList) {
  const name = h("b", null, quotedName(setup));
  /** @type {View[]} */
  const sentences = ["Using the set-up ", name, `: ${rulesInWords(state.setupUse.rules)}.`];
  if (latestRatings().is_league) sentences.push(" The league's own Settings come first.");
  else if (state.ownsSetup) sentences.push(" Changes are kept in it.");
  else sentences.push(" It may be another log's, so a change starts a new set-up.");
  if (lacksList) {
    const warning = " A list of players came with it last time. Add it, or the ratings may differ.";
    sentences.push(h("b", null, warning));
  }
  return paragraph(sentences);
}

/**
 * Draws the button that gives the open log to the set-up whose rules it borrowed, if it did.
 * @param {Setup} inUse
 * @param {Setup[]} setups
 */
function adoptButton(inUse, setups) {
  const { is_league, refusal } = latestRatings();
  if (is_league || refusal) return null;
  if (!state.ownsSetup) return button("This is its log", adoptOpenLog);
  const lender = setups.find(({ id }) => id === state.setupUse.made_from);
  if (!lender || lender === inUse) return null;
  return button(["Update ", quotedName(lender), " instead"], adoptOpenLog);
}

/**
 * Draws a button for each set-up that may be the open log's, or nothing if there is none.
 * @param {Setup[]} likely
 * @param {boolean} isOneInUse
 */
function offersRow(likely, isOneInUse) {
  if (likely.length === 0) return null;
  let question = "No set-up is in use. Is this the one for this log?";
  if (likely.length > 1) question = "Several set-ups may fit this log. Which is it?";
  if (isOneInUse) question = "Or is it another?";
  const buttons = likely.map((setup) =>
    button(["Use ", quotedName(setup)], () => takeSetup(setup.id)),
  );
  return row(paragraph(question), buttons);
}

/** Draws the set-up in use, the likely ones and the list of all, or nothing if there are none. */
export function setupsCard() {
  if (state.isExample || !hasOpenLog()) return null;
  if (state.isStorageRefused) {
    const text = "This browser would not keep the set-up. To keep the rules, download them.";
    return h("div", { class: "card setups warning" }, paragraph(text));
  }
  const setups = storedSetups();
  if (setups.length === 0) return null;

  const use = state.setupUse;
  const inUse = setups.find(({ id }) => id === use.id);
  const likely = use.likely
    .filter((id) => id !== use.id && id !== use.made_from)
    .flatMap((id) => setups.filter((setup) => setup.id === id));
  const hasList = state.files.some(({ kind }) => kind === "players");
  const lacksList = Boolean(inUse?.had_list) && !hasList && !latestRatings().is_league;
  const needsAnswer = lacksList || (!inUse && likely.length > 0);

  /** @type {View} */
  let inUseRow = null;
  if (inUse) {
    const stopButton = button("Stop using it", stopUsingSetup);
    inUseRow = row(inUseText(inUse, lacksList), adoptButton(inUse, setups), stopButton);
  }
  const className = `card setups ${needsAnswer ? "warning" : ""}`;
  const offers = offersRow(likely, Boolean(inUse));
  return h("div", { class: className }, inUseRow, offers, setupList(setups));
}

/** Draws the list of set-ups for the start screen, or nothing if there are none. */
export function storedSetupsCard() {
  const setups = storedSetups();
  if (setups.length === 0) return null;
  return h("div", { class: "card setups" }, setupList(setups));
}
