// What the organiser does in the course of a night, apart from recording results.

import { update } from "../../actions.js";
import { act } from "../../editing.js";
import { latestTonight, state } from "../../state.js";

/**
 * Changes what has been chosen on the screen.
 * @param {NightChoices} changes
 */
export function chooseForNight(changes) {
  update({ night: { ...state.night, ...changes } });
}

/** Gives the names of those who are here: as they were ticked, or else the usual ones. */
export function namesHere() {
  const people = latestTonight().tonight?.people ?? [];
  return state.present ?? people.filter(({ is_here }) => is_here).map(({ name }) => name);
}

/**
 * Gives the action that draws the next round as it has been chosen.
 * @param {TonightView} tonight
 * @returns {NextRound}
 */
function nextRoundAction(tonight) {
  const present = namesHere();
  const { play = tonight.play, teams = tonight.teams, apart = tonight.apart } = state.night;
  if (play !== "teams") return { do: "next round", present, play };
  const apartAndHere = apart.filter((name) => present.includes(name));
  return { do: "next round", present, play, teams, apart: apartAndHere };
}

/**
 * Draws the next round. A second tap while that is being done is passed over.
 * @param {TonightView} tonight
 */
export async function startNextRound(tonight) {
  if (state.night.isPairing) return;
  const action = nextRoundAction(tonight);
  // From now on the ticks are the organiser's, so they stay if a board or the round is dropped.
  state.present = action.present;
  state.night = { ...state.night, isPairing: true };
  const wasDone = await act(action);
  const { play, teams, apart } = state.night;
  if (wasDone) state.night = { play, teams, apart, isRoundUnseen: true };
  else state.night = { ...state.night, isPairing: false };
  state.draw();
}

/**
 * Takes a player for a swap. The second one changes seats with the first.
 * @param {string} name
 */
export function pickForSwap(name) {
  const { picked } = state.night;
  chooseForNight({ picked: picked ? undefined : name });
  if (picked && picked !== name) act({ do: "swap", player: picked, other: name });
}

/**
 * Takes a round away, and shows the one that is then the last.
 * @param {RoundView} round
 */
export async function dropRound(round) {
  const wasDone = await act({ do: "drop round", round: round.label });
  if (wasDone) chooseForNight({ shownRound: undefined, isArranging: false, picked: undefined });
}
