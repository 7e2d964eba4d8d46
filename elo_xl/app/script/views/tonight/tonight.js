// The tab Tonight: who is here, the round that is on, and the way to the next one.

import { update } from "../../actions.js";
import { act } from "../../editing.js";
import { isStale, latestClub, latestTonight, state } from "../../state.js";
import { competitionOffer } from "../competitions/choosing.js";
import {
  button,
  card,
  checkboxes,
  foldedAway,
  h,
  isolated,
  labelled,
  menu,
  row,
  smallPrint,
} from "../controls.js";
import { ruleFieldNamed } from "../fields.js";
import { noticeList, problemCards } from "../problems.js";
import { attendanceControls } from "./attendance.js";
import {
  chooseForNight,
  namesHere,
  nightAsOccasion,
  startNextRound,
  unseatedNames,
} from "./night.js";
import { leftOpenSection, onwardButton, roundSection } from "./round.js";
import { unrecordedView } from "./unrecorded.js";

/** @type {[Play, string][]} */
const WAYS_TO_PLAY = [
  ["singles", "Singles"],
  ["doubles", "Doubles"],
  ["teams", "Even teams"],
];

/**
 * Draws the ticks for who is here.
 * @param {TonightView} tonight
 */
function tonightsTicks({ people }) {
  const setHere = (/** @type {string[]} */ present) => update({ present });
  return attendanceControls({ people, here: namesHere(), setHere, record: act });
}

/**
 * Draws the number of teams, and the ticks for those who must be in different ones.
 * @param {TonightView} tonight
 */
function teamChoices(tonight) {
  const here = namesHere();
  const { teams = tonight.teams, apart = tonight.apart } = state.night;
  /** @type {MenuOption[]} */
  const counts = [];
  for (let count = 2; count <= here.length / 2; count += 1) counts.push([`${count}`, `${count}`]);
  const countMenu = menu(counts, `${teams}`, (count) => chooseForNight({ teams: Number(count) }));
  const setApart = (/** @type {string[]} */ names) => chooseForNight({ apart: names });
  const ticks = checkboxes("In different teams", here, apart, setApart);
  return [
    h("div", { class: "field" }, labelled("How many teams", countMenu)),
    foldedAway("Keep some apart, such as goalkeepers", ticks),
  ];
}

/**
 * Draws the choice of singles, doubles or teams, and what goes with the one that is chosen.
 * @param {TonightView} tonight
 */
function playChoices(tonight) {
  const chosen = state.night.play ?? tonight.play;
  const buttons = WAYS_TO_PLAY.map(([play, label]) => {
    return button(label, () => chooseForNight({ play }), { "aria-pressed": play === chosen });
  });
  const group = h("div", { class: "row ways", role: "group", "aria-label": "Play as" }, buttons);
  if (chosen === "teams") return [group, teamChoices(tonight)];
  return [group, foldedAway("Avoiding rematches", ruleFieldNamed("rematch games"))];
}

/**
 * Draws the button that draws the next round.
 * @param {TonightView} tonight
 * @param {string} label
 * @param {boolean} isDue Whether it is the likely thing to do now.
 */
function nextRoundButton(tonight, label, isDue) {
  return onwardButton(label, () => startNextRound(tonight), state.night, isDue);
}

/** Draws the way to pairings that leave plain logs as they are, unless a league is open. */
function unrecordedOffer() {
  if (latestClub().has_book) return null;
  const show = () => update({ eveningJob: "pair" });
  return row(button("Pair without recording", show, { class: "quiet" }));
}

/**
 * Draws the night before its first round.
 * @param {TonightView} tonight
 */
function nightsStart(tonight) {
  const start = nextRoundButton(tonight, `Start ${tonight.next_title.toLowerCase()}`, true);
  return h(
    "div",
    { class: "night starting", key: "starting" },
    card(`Who is here: ${namesHere().length}`, tonightsTicks(tonight)),
    card("How to play", playChoices(tonight), competitionOffer(), unrecordedOffer()),
    h("div", { class: "start" }, start),
  );
}

/**
 * Draws the ways on from a round: to the next one, to the table, and to sharing that.
 * @param {TonightView} tonight
 */
function onwardCard(tonight) {
  const isFinished = tonight.rounds.at(-1)?.open_boards === 0;
  const table = button("See the table", () => update({ view: "rate" }));
  const share = button("Share it", () => update({ view: "page" }));
  return card(
    "",
    nextRoundButton(tonight, "Next round", isFinished),
    playChoices(tonight),
    h("h3", null, "Finished for tonight?"),
    row(table, share),
    competitionOffer(),
  );
}

/**
 * Draws who is here, folded away, and a button to seat each of those who came late.
 * @param {TonightView} tonight
 */
function comingsAndGoings(tonight) {
  const seatButtons = unseatedNames(tonight).map((name) => {
    const seat = () => act({ do: "latecomer", name });
    return button(["Seat ", isolated(name), " now"], seat, { key: name });
  });
  const summary = `Who is here: ${namesHere().length}. Someone came or left?`;
  // The key folds it away again with each new round.
  const ticks = h("div", { key: tonight.next_title }, foldedAway(summary, tonightsTicks(tonight)));
  return card("", ticks, row(seatButtons));
}

/**
 * Draws the night once it has a round.
 * @param {TonightView} tonight
 */
function nightUnderWay(tonight) {
  const beside = h("div", { class: "onward" }, onwardCard(tonight), comingsAndGoings(tonight));
  const round = roundSection(nightAsOccasion(tonight));
  return h("div", { class: "night", key: "under way" }, round, beside);
}

/** Draws the tab Tonight. */
export function tonightView() {
  if (state.eveningJob) return unrecordedView();
  const reply = latestTonight();
  const { tonight, refusal, notices = [] } = reply;
  if (refusal) return [problemCards(reply), unrecordedOffer()];
  if (!tonight) return card("Tonight", smallPrint(state.failure ? "" : "In a moment…"));
  // Last week's results count towards the first pairings, so they are asked for first.
  const parts =
    tonight.rounds.length > 0
      ? [nightUnderWay(tonight), leftOpenSection(tonight)]
      : [leftOpenSection(tonight), nightsStart(tonight)];
  // Warnings come last, as one that came or went above the boards would move them.
  return h(
    "div",
    { class: "tonight", "aria-busy": isStale("tonight") && !state.failure },
    parts,
    problemCards(reply),
    noticeList(notices),
  );
}
