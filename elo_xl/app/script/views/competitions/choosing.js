// The ways from the club night to a competition, and back.

import { update } from "../../actions.js";
import { latestCompetitions, state } from "../../state.js";
import { button, h, isolated, row } from "../controls.js";

/** Any more that go on are left to the list, so that the night stays near the top. */
const MOST_COMPETITIONS_IN_A_ROW = 4;

/** Gives the club's competitions, as far as they are known. */
function listedCompetitions() {
  return latestCompetitions().competitions?.competitions ?? [];
}

/**
 * Shows a competition at its present round, or at its final table.
 * @param {string} name
 */
export function openCompetition(name) {
  // Whatever was last shown goes, as the round to show is taken from the next reply.
  const replies = { ...state.replies, competition: undefined };
  update({ view: "competition", competition: { name }, replies });
}

/**
 * Changes what has been chosen in the open competition.
 * @param {Partial<CompetitionChoices>} changes
 */
export function chooseForCompetition(changes) {
  update({ competition: { ...state.competition, ...changes } });
}

/**
 * Gives the form for a new competition as it is at first.
 * @returns {CompetitionForm}
 */
function blankCompetitionForm() {
  return { name: "", system: "swiss", rounds: "", legs: "1", points: "", tie_breaks: "" };
}

/** Shows the form for a new competition, with anything that was typed in it. */
export function openCompetitionForm() {
  const competitionForm = state.competitionForm ?? blankCompetitionForm();
  update({ view: "competitions", competitionForm });
  scrollTo(0, 0);
}

/** Draws the way to a club's first competition. Later ones are started from the list. */
export function competitionOffer() {
  if (listedCompetitions().length > 0) return null;
  return row(button("Start a competition", openCompetitionForm, { class: "quiet" }));
}

/**
 * Draws one of the buttons in the row over the night or a competition.
 * @param {View} label
 * @param {() => void} show
 * @param {boolean} isShown
 */
function occasionButton(label, show, isShown) {
  return button(label, show, { "aria-current": isShown ? "page" : undefined });
}

/** Draws buttons for the night, the competitions that go on, and their list, if the club has any. */
export function occasionChooser() {
  const { view } = state;
  const listed = listedCompetitions();
  if (view === "tonight" && listed.length === 0) return null;
  const openName = view === "competition" ? state.competition.name : undefined;
  const inTheRow = listed.filter(({ name, is_finished }, position) => {
    return name === openName || (!is_finished && position < MOST_COMPETITIONS_IN_A_ROW);
  });
  const buttons = inTheRow.map(({ name }) => {
    return occasionButton(isolated(name), () => openCompetition(name), name === openName);
  });
  return h(
    "nav",
    { class: "subviews occasions", "aria-label": "What is played" },
    occasionButton("Club night", () => update({ view: "tonight" }), view === "tonight"),
    buttons,
    occasionButton("Competitions", () => update({ view: "competitions" }), view === "competitions"),
  );
}
