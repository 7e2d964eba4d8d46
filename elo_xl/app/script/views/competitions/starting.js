// The list of the club's competitions, and the form that starts one.

import { update } from "../../actions.js";
import { act } from "../../editing.js";
import { isStale, latestCompetitions, state } from "../../state.js";
import { button, card, h, isolated, menu, row, sendingForm, smallPrint } from "../controls.js";
import { fillIn, missingList, radioChoice, stackedField } from "../lists/parts.js";
import { problemCards } from "../problems.js";
import { attendanceControls } from "../tonight/attendance.js";
import { openCompetition, openCompetitionForm } from "./choosing.js";
import {
  competitionNameField,
  pointsAndTieBreaks,
  SYSTEMS,
  swissRoundsField,
  termsForAction,
  typedCompetitionName,
} from "./terms.js";

const STARTING_FORM_ID = "new-competition";
/** @type {MenuOption[]} */
const LEGS = [
  ["1", "Once"],
  ["2", "Twice, home and away"],
  ["3", "Three times"],
  ["4", "Four times"],
];

/**
 * Gives the names that are ticked, as Python has spelt them once it has replied.
 * @param {CompetitionForm} form
 * @param {CompetitionsView} view
 */
function tickedEntrants({ entrants }, { people }) {
  if (entrants && isStale("competitions")) return entrants;
  return people.filter(({ is_here }) => is_here).map(({ name }) => name);
}

/**
 * Starts the competition on the form, and shows it. A refusal leaves the form as it is.
 * @param {CompetitionForm} form
 * @param {string[]} entrants
 */
async function startCompetition(form, entrants) {
  if (form.isSending) return;
  const { system } = form;
  const name = typedCompetitionName(form);
  const legs = system === "round robin" ? Number(form.legs) : undefined;
  const terms = termsForAction(form, system);
  form.isSending = true;
  const wasDone = await act({ do: "start competition", name, system, entrants, legs, ...terms });
  fillIn(form, { isSending: false });
  if (!wasDone) return;
  state.competitionForm = undefined;
  openCompetition(name);
  state.competition.isRoundUnseen = true;
}

/**
 * Draws the choice of a system, each with what it means.
 * @param {CompetitionForm} form
 */
function systemChoices(form) {
  const choices = Object.entries(SYSTEMS).map(([key, { title, about }]) => {
    const system = /** @type {System} */ (key);
    const label = [h("b", null, title), " ", h("small", null, about)];
    const onChange = () => fillIn(form, { system });
    return radioChoice(label, { name: "system", checked: system === form.system, onChange });
  });
  return h(
    "div",
    { class: "choices systems", role: "radiogroup", "aria-label": "System" },
    choices,
  );
}

/**
 * Draws the fields that the chosen system has.
 * @param {CompetitionForm} form
 * @param {number} suggestedRounds
 */
function systemFields(form, suggestedRounds) {
  if (form.system === "knockout") return null;
  const legsMenu = menu(LEGS, form.legs, (legs) => fillIn(form, { legs }));
  const length =
    form.system === "swiss"
      ? swissRoundsField(form, suggestedRounds)
      : stackedField("Each two meet", legsMenu);
  return [length, pointsAndTieBreaks(form)];
}

/**
 * Draws the form for a new competition beside the ticks for its entrants.
 * @param {CompetitionForm} form
 * @param {CompetitionsView} view
 */
function startingForm(form, view) {
  const { people, suggested_rounds } = view;
  const here = tickedEntrants(form, view);
  const setHere = (/** @type {string[]} */ entrants) => {
    form.entrants = entrants;
    update({});
  };
  const suggested = suggested_rounds[Math.min(here.length, suggested_rounds.length - 1)];
  const fields = sendingForm(
    () => startCompetition(form, here),
    { class: "entry", id: STARTING_FORM_ID },
    competitionNameField(form),
    systemChoices(form),
    systemFields(form, suggested),
  );
  const ticks = attendanceControls({ people, here, setHere, record: act, title: "Entrants" });
  // The button is outside its form, to come after the ticks, which have forms of their own.
  const start = h("button", { class: "next-round main", form: STARTING_FORM_ID }, "Make the draw");
  const leave = () => {
    const back = view.competitions.length > 0 ? "competitions" : "tonight";
    update({ view: back, competitionForm: undefined });
  };
  return h(
    "div",
    { class: "night entering" },
    card("A new competition", fields),
    card(`Entrants: ${here.length}`, ticks),
    h("div", { class: "start" }, start, button("Cancel", leave)),
  );
}

/**
 * Draws a competition in the list, with the button that opens it.
 * @param {CompetitionSummary} competition
 */
function competitionItem({ name, system, progress }) {
  const title = h("p", { class: "listed-title" }, isolated(name));
  const about = smallPrint([`${SYSTEMS[system].title}. `, isolated(progress)]);
  const open = button("Open", () => openCompetition(name), { "aria-label": `Open ${name}` });
  return h("li", { key: name }, h("div", null, title, about), open);
}

/** Draws the list of competitions or, while one is being started, its form. */
export function competitionsView() {
  const reply = latestCompetitions();
  const view = reply.competitions;
  if (!view) return missingList("Competitions", reply);
  if (state.competitionForm) {
    return [startingForm(state.competitionForm, view), problemCards(reply)];
  }
  const list = card(
    "Competitions",
    smallPrint("A Swiss, an all-play-all or a cup. Its games are rated with all the others."),
    h("ul", { class: "listed" }, view.competitions.map(competitionItem)),
    row(button("Start a competition", openCompetitionForm, { class: "main" })),
  );
  return h("div", { class: "competitions" }, list, problemCards(reply));
}
