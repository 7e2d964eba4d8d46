import { change, forget, open, openText, show, take } from "./actions.js";
import { button, card, h, menu, row, saveButton } from "./controls.js";
import { leagueButton } from "./downloads.js";
import { withNewerOnly } from "./namesakes.js";
import { declared, rated, state } from "./state.js";
import { memories, remember } from "./storage.js";

export const PASTED = "pasted cells";
/** @type {[FileKind, string][]} */
const KINDS = [
  ["games", "Games"],
  ["players", "List of players"],
  ["rules", "Rules"],
];

/**
 * Draws a button that chooses files. With `addedAs`, they join those that are open.
 * @param {string} label
 * @param {string} look
 * @param {FileKind} [addedAs]
 */
function chooser(label, look, addedAs) {
  const onChange = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    await take([...(input.files ?? [])], addedAs);
    input.value = ""; // so that the same file can be chosen again, once it is mended
  };
  return h(
    "label",
    { class: `button ${look}` },
    label,
    h("input", { type: "file", multiple: true, class: "unseen", onChange }),
  );
}

function dropCard() {
  const hasRules = Object.keys(state.rules).length > 0;
  return h(
    "section",
    { class: "card drop" },
    h("h2", null, "Drop your results here"),
    h(
      "p",
      null,
      "An Excel workbook, a live league, CSV, JSON or PGN, as you keep it. Several are fine, and a list of players too.",
    ),
    chooser("Choose a file", "main"),
    hasRules && h("p", null, "The rules are loaded. Now add the games."),
  );
}

function examplesCard() {
  const buttons = Object.entries(declared.examples).map(([name, text]) =>
    button(name.replace(".csv", ""), () => openText(name, text, true)),
  );
  return card(
    "Try an example",
    h("p", null, "Made-up results, to see what it does."),
    row(buttons),
  );
}

function pasteCard() {
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    openText(PASTED, String(new FormData(form).get("cells")));
  };
  const box = h("textarea", {
    name: "cells",
    rows: 2,
    required: true,
    "aria-label": "Cells from a spreadsheet",
    placeholder: "Copy them in your spreadsheet, with the headers",
  });
  return card("Paste cells", h("form", { onSubmit }, box, row(h("button", null, "Rate them"))));
}

function emptyLeagueCard() {
  return card(
    "Start an empty league",
    h("p", null, "A workbook that rates each game as you type it."),
    row(
      leagueButton("Singles"),
      leagueButton("Doubles", { doubles: true }),
      saveButton("Just the calculator", "the calculator", { wants: "calculator" }),
    ),
  );
}

function memoriesRow() {
  const forgetAll = () => {
    for (const { id } of memories()) remember(id);
    show({});
  };
  const about = "This browser remembers rules and names for logs that you opened, but no games.";
  return row(h("p", { class: "aside" }, about), button("Forget them all", forgetAll));
}

/** Draws what the page shows while no file is open. */
export function startScreen() {
  return [
    dropCard(),
    h("div", { class: "offers" }, examplesCard(), pasteCard(), emptyLeagueCard()),
    memories().length > 0 && memoriesRow(),
  ];
}

/**
 * Draws an open file's name, a menu for what it holds, and a button that closes it.
 * @param {Upload} file
 */
function fileChip(file) {
  const setKind = (/** @type {string} */ kind) => {
    const changed = { ...file, kind: /** @type {FileKind} */ (kind) };
    change({ files: state.files.map((other) => (other === file ? changed : other)) });
  };
  const close = () => {
    const others = state.files.filter((other) => other !== file);
    if (others.length) change({ files: others, namesakes: namesakesWithout(file.name) });
    else open([]);
  };
  return h(
    "li",
    null,
    h("b", null, h("bdi", null, file.name)),
    file.kind && menu(KINDS, file.kind, setKind, { "aria-label": `${file.name} holds` }),
    button("×", close, { "aria-label": `Close ${file.name}` }),
  );
}

/** Draws the open files, and what there is to say about them. */
export function filesBar() {
  return [
    h(
      "div",
      { class: "files" },
      h("ul", null, state.files.map(fileChip)),
      row(chooser("Open another", ""), chooser("Add a file", "", "")),
    ),
    state.namesakes.map(namesakeCard),
    state.recalled && recalledCard(state.recalled),
  ];
}

/**
 * Gives the namesakes that still stand once the file of this name is closed.
 * @param {string} name
 */
function namesakesWithout(name) {
  return state.namesakes.filter(({ older, newer }) => older !== name && newer !== name);
}

/**
 * Says what became of a file that was added under the name of an open one.
 * @param {Namesake} namesake
 */
function namesakeCard(namesake) {
  const { is, older, newer } = namesake;
  const dismiss = () => show({ namesakes: state.namesakes.filter((each) => each !== namesake) });
  const replace = () =>
    change({ files: withNewerOnly(state.files, namesake), namesakes: namesakesWithout(newer) });
  const text = {
    identical: `${older} is already open, and was not added again.`,
    longer: `The new ${older} has all of the old one and more, so it took its place.`,
    different: `${older} was already open, so the new file is ${newer}, and both count. If it is a newer copy, replace the old one.`,
  }[is];
  if (is !== "different") {
    return h("div", { class: "card recalled row" }, h("p", null, text), button("OK", dismiss));
  }
  return h(
    "div",
    { class: "card recalled row warning" },
    h("p", null, text),
    button("Replace the old one", replace),
    button("Keep both", dismiss),
  );
}

/** @param {Remembered} recalled */
function recalledCard({ rules, had_list }) {
  const ruleTexts = Object.entries(rules).map(([name, value]) =>
    name === "present" ? "who was here" : `${name} “${value}”`,
  );
  const lacksList = had_list && !state.files.some(({ kind }) => kind === "players");
  const texts = [
    ruleTexts.length
      ? `Remembered from last time: ${ruleTexts.join(", ")}.`
      : "This log is known from last time.",
    rated().is_league ? " The league's own Settings come first." : "",
    lacksList &&
      h("b", null, " A list of players came with it then. Add it, or the ratings may differ."),
  ];
  return h(
    "div",
    { class: `card recalled row ${lacksList ? "warning" : ""}` },
    h("p", null, texts),
    button("Forget", forget),
  );
}
