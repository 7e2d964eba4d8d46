// Recording results. A tap is shown as taken at once, while Python is still working on it.

import { act } from "../../editing.js";
import { isStale, state } from "../../state.js";

/**
 * The latest tap on each game. Once it is done, it notes the reply that does not yet have it.
 * @type {Map<string, {result: Verdict, outdatedReply?: KeptReply}>}
 */
const latestTaps = new Map();

/**
 * Gives the result that was tapped for a game, if the view's reply has yet to show it.
 * @param {GameView} game
 */
export function awaitedResult(game) {
  const tap = latestTaps.get(game.id);
  if (!tap) return undefined;
  const isInReply = tap.outdatedReply && tap.outdatedReply !== state.replies[state.view];
  return isInReply ? undefined : tap.result;
}

/**
 * Gives a game its result, or takes that away.
 * @param {GameView} game
 * @param {Verdict} result
 * @param {string} [typed] The points, if the result is "typed".
 */
export async function recordResult(game, result, typed) {
  const { view } = state;
  const tap = { result };
  latestTaps.set(game.id, tap);
  const wasDone = await act({ do: "record", game: game.id, result, typed });
  if (latestTaps.get(game.id) !== tap) return; // a later tap has taken its place
  const outdatedReply = state.replies[view];
  if (wasDone && outdatedReply && isStale(view)) latestTaps.set(game.id, { result, outdatedReply });
  else latestTaps.delete(game.id);
  state.draw();
}
