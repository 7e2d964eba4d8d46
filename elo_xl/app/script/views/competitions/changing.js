// What is seldom changed in a competition: who is in it, its name and terms, and whether it stays.

import { findOne } from "../../../../output/page/script/dom.js";
import { act } from "../../editing.js";
import { state } from "../../state.js";
import { button, card, foldedAway, h, isolated, row, sendingForm } from "../controls.js";
import { KNOWN_NAMES, knownNames } from "../lists/parts.js";
import { chooseForCompetition } from "./choosing.js";
import {
  competitionNameField,
  pointsAndTieBreaks,
  swissRoundsField,
  termsForAction,
  typedCompetitionName,
} from "./terms.js";

/**
 * Draws an entrant, with the button that withdraws them or brings them back.
 * @param {string} competition
 * @param {EntrantView} entrant
 */
function entrantItem(competition, { name, rating, has_withdrawn }) {
  const label = has_withdrawn ? "Bring back" : "Withdraw";
  /** @type {ClubAction} */
  const action = has_withdrawn
    ? { do: "enter", competition, name }
    : { do: "withdraw", competition, player: name };
  const about = h("span", { class: "aside" }, has_withdrawn ? "withdrawn" : rating);
  const attributes = { class: "quiet", "aria-label": `${label} ${name}` };
  const change = button(label, () => act(action), attributes);
  return h("li", { key: name }, h("p", null, isolated(name), " ", about), change);
}

/**
 * Draws the form that enters a latecomer. A name that is refused stays in its box.
 * @param {CompetitionView} competition
 */
function lateEntryForm({ name: competition, others }) {
  const enter = async (/** @type {HTMLFormElement} */ form) => {
    const name = String(new FormData(form).get("name")).trim();
    if (name && (await act({ do: "enter", competition, name }))) form.reset();
  };
  const label = "A latecomer's name";
  const box = h("input", {
    type: "text",
    name: "name",
    list: KNOWN_NAMES,
    autocomplete: "off",
    placeholder: label,
    "aria-label": label,
  });
  return sendingForm(enter, { class: "row" }, box, knownNames(others), h("button", null, "Enter"));
}

/**
 * Gives a competition the name and the terms that were typed.
 * @param {CompetitionView} competition
 * @param {TypedTerms} typed
 */
async function changeTerms({ name: competition, system }, typed) {
  const name = typedCompetitionName(typed);
  const terms = termsForAction(typed, system);
  const wasDone = await act({ do: "change competition", competition, name, ...terms });
  const isStillOpen = state.competition.name === competition;
  if (wasDone && isStillOpen) chooseForCompetition({ name, terms: undefined });
}

/**
 * Draws the form for a competition's name and terms.
 * @param {CompetitionView} competition
 * @param {TypedTerms} typed
 */
function termsForm(competition, typed) {
  const { system, planned_rounds } = competition;
  const cancel = button("Cancel", () => chooseForCompetition({ terms: undefined }));
  return sendingForm(
    () => changeTerms(competition, typed),
    { class: "entry" },
    competitionNameField(typed),
    system === "swiss" ? swissRoundsField(typed, planned_rounds) : null,
    system === "knockout" ? null : pointsAndTieBreaks(typed),
    row(h("button", { class: "main" }, "Change it"), cancel),
  );
}

/**
 * Draws the buttons that open the form for the terms, and that delete the competition.
 * @param {CompetitionView} competition
 */
function termsButtons({ name, planned_rounds, points, tie_breaks }) {
  const edit = () => {
    chooseForCompetition({ terms: { name, rounds: `${planned_rounds}`, points, tie_breaks } });
    findOne(".changes .entry input")?.focus();
  };
  const remove = () => act({ do: "delete competition", competition: name });
  return row(
    button("Rename or change", edit, { class: "quiet" }),
    button("Delete", remove, { class: "quiet drops", "aria-label": `Delete ${name}` }),
  );
}

/**
 * Draws the card with the entrants, folded away, and the way to the terms.
 * @param {CompetitionView} competition
 */
export function changesCard(competition) {
  const { name, entrants } = competition;
  const { terms } = state.competition;
  const items = entrants.map((entrant) => entrantItem(name, entrant));
  const stillIn = entrants.filter(({ has_withdrawn }) => !has_withdrawn);
  const people = foldedAway(`Entrants: ${stillIn.length}. Someone came or left?`, [
    lateEntryForm(competition),
    h("ul", { class: "listed" }, items),
  ]);
  const rest = terms ? termsForm(competition, terms) : termsButtons(competition);
  return h("div", { class: "changes" }, card("", people, rest));
}
