import { setMeaning, setRole } from "./actions.js";
import { card, fieldOf, h, menu, ruleField } from "./controls.js";
import { notes } from "./results.js";
import { declared, rated } from "./state.js";

/** @type {Record<string, string>} */
const MEANINGS = {
  win: "First side won",
  draw: "Draw",
  loss: "First side lost",
  skip: "Not rated",
  played: "Rated",
  "": "Not known",
};

/**
 * Draws a menu of roles for each column. Those that a problem is about are marked.
 * @param {ReadingView} reading
 * @param {number[]} doubted
 */
function columnMenus({ columns, is_fixed }, doubted) {
  const roles = /** @type {[string, string][]} */ (Object.entries(declared.roles));
  return columns.map(({ name, header, cells, role }, at) => {
    const title = header || `Column ${name}`;
    const options = role ? roles : [/** @type {[string, string]} */ (["", "Not used"]), ...roles];
    const more = { "aria-label": `The column ${title} holds`, disabled: is_fixed };
    return h(
      "li",
      { key: at, class: doubted.includes(at) ? "doubted" : "" },
      h(
        "b",
        null,
        h("bdi", null, title),
        doubted.includes(at) && h("span", { class: "tag" }, "check"),
      ),
      menu(options, role, (picked) => setRole(name, picked), more),
      h(
        "p",
        { class: "aside" },
        cells.map((cell, row) => [row ? " · " : "", h("bdi", null, cell || "–")]),
      ),
    );
  });
}

/** @param {WordView} word */
function wordMenu(word) {
  const choices = word.choices.includes(word.meaning)
    ? word.choices
    : [word.meaning, ...word.choices];
  const options = choices.map(
    (each) => /** @type {[string, string]} */ ([each, MEANINGS[each] ?? `Not rated: ${each}`]),
  );
  return h(
    "li",
    { key: word.word, class: word.meaning ? "" : "doubted" },
    h("b", null, h("bdi", null, word.word), h("span", { class: "aside" }, ` ×${word.count}`)),
    menu(options, word.meaning, (meaning) => setMeaning(word, meaning), {
      "aria-label": `The word ${word.word} means`,
    }),
  );
}

/** Draws how the log was read, with the menus that correct it. */
export function readingCard() {
  const { reading, refusal, warnings = [], notices = [], sheets = [] } = rated();
  const doubted = [...warnings, ...(refusal ? [refusal] : [])].flatMap(({ columns }) => columns);
  const first = ["order", ...(sheets.length > 1 && !reading?.is_fixed ? ["sheet"] : [])];
  const others = declared.fields.filter(
    ({ name, topic }) => topic === "reading" && !first.includes(name),
  );
  return card(
    "How it was read",
    reading?.is_fixed &&
      h("p", { class: "aside" }, "This is a live league, whose Settings sheet names its columns."),
    reading && [
      h("h3", null, "Columns"),
      h("ul", { class: "menus" }, columnMenus(reading, doubted)),
    ],
    reading?.words.length
      ? [h("h3", null, "Results"), h("ul", { class: "menus" }, reading.words.map(wordMenu))]
      : null,
    first.map((name) => ruleField(/** @type {Field} */ (fieldOf(name)))),
    h("details", null, h("summary", null, "More ways to correct it"), others.map(ruleField)),
    notes(notices.map(({ text }) => text)),
  );
}
