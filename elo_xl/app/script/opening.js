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

export function startScreen() {
  const paste = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    openText(
      PASTED,
      String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("cells")),
    );
  };
  const forgetAll = () => {
    for (const { id } of memories()) remember(id);
    show({});
  };
  const examples = Object.entries(declared.examples);
  return [
    h(
      "section",
      { class: "card drop" },
      h("h2", null, "Drop your results here"),
      h(
        "p",
        null,
        "An Excel workbook, a live league, CSV, JSON or PGN, as you keep it. Several are fine, and a list of players too.",
      ),
      chooser("Choose a file", "main"),
      Object.keys(state.rules).length > 0 &&
        h("p", null, "The rules are loaded. Now add the games."),
    ),
    h(
      "div",
      { class: "offers" },
      card(
        "Try an example",
        h("p", null, "Made-up results, to see what it does."),
        row(
          examples.map(([name, text]) =>
            button(name.replace(".csv", ""), () => openText(name, text, true)),
          ),
        ),
      ),
      card(
        "Paste cells",
        h(
          "form",
          { onSubmit: paste },
          h("textarea", {
            name: "cells",
            rows: 2,
            required: true,
            "aria-label": "Cells from a spreadsheet",
            placeholder: "Copy them in your spreadsheet, with the headers",
          }),
          row(h("button", null, "Rate them")),
        ),
      ),
      card(
        "Start an empty league",
        h("p", null, "A workbook that rates each game as you type it."),
        row(
          leagueButton("Singles"),
          leagueButton("Doubles", { doubles: true }),
          saveButton("Just the calculator", "the calculator", { wants: "calculator" }),
        ),
      ),
    ),
    memories().length > 0 &&
      row(
        h(
          "p",
          { class: "aside" },
          "This browser remembers rules and names for logs that you opened, but no games.",
        ),
        button("Forget them all", forgetAll),
      ),
  ];
}

export function filesBar() {
  const chip = (/** @type {Upload} */ file) => {
    const others = state.files.filter((each) => each !== file);
    const setKind = (/** @type {string} */ kind) =>
      change({
        files: state.files.map((each) =>
          each === file ? { ...file, kind: /** @type {FileKind} */ (kind) } : each,
        ),
      });
    const namesakes = namesakesWithout(file.name);
    const remove = () => (others.length ? change({ files: others, namesakes }) : open([]));
    return h(
      "li",
      null,
      h("b", null, h("bdi", null, file.name)),
      file.kind && menu(KINDS, file.kind, setKind, { "aria-label": `${file.name} holds` }),
      button("×", remove, { "aria-label": `Close ${file.name}` }),
    );
  };
  return [
    h(
      "div",
      { class: "files" },
      h("ul", null, state.files.map(chip)),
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
  const said = Object.entries(rules).map(([name, value]) =>
    name === "present" ? "who was here" : `${name} “${value}”`,
  );
  const lacksList = had_list && !state.files.some(({ kind }) => kind === "players");
  const texts = [
    said.length
      ? `Remembered from last time: ${said.join(", ")}.`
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
