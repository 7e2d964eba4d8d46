// A round of the night: its boards and byes, changing their seats, and printing them.

import { queueDownload } from "../../actions.js";
import { act } from "../../editing.js";
import { isStale, state } from "../../state.js";
import { button, h, isolated, paragraph, row, smallPrint } from "../controls.js";
import { boardCard, seatingCard } from "./board.js";
import { chooseForNight, dropRound, namesHere, pickForSwap } from "./night.js";
import { printRound } from "./printing.js";

/**
 * Brings a round that has just been drawn onto the screen, and takes the keyboard there.
 * @param {HTMLElement | null} heading
 */
function revealNewRound(heading) {
  if (!heading || !state.night.isRoundUnseen || isStale("tonight")) return;
  state.night = { ...state.night, isRoundUnseen: false };
  queueMicrotask(() => {
    heading.focus({ preventScroll: true });
    heading.closest(".round")?.scrollIntoView();
  });
}

/**
 * Draws a button for each of the night's rounds, if there are several.
 * @param {RoundView[]} rounds
 * @param {RoundView} shown
 */
function roundChooser(rounds, shown) {
  if (rounds.length < 2) return null;
  const buttons = rounds.map((round) => {
    const shownRound = round === rounds.at(-1) ? undefined : round.label;
    const show = () => chooseForNight({ shownRound, isArranging: false, picked: undefined });
    const isUnfinished = round.open_boards > 0;
    return button(round.label, show, {
      class: isUnfinished ? "unfinished" : undefined,
      "aria-label": isUnfinished ? `${round.title}, unfinished` : round.title,
      "aria-pressed": round === shown,
    });
  });
  return h("div", { class: "rounds", role: "group", "aria-label": "Tonight's rounds" }, buttons);
}

/**
 * Draws the line that says what to do next in a round. It is always one line high.
 * @param {RoundView} round
 * @param {boolean} canSwap
 * @param {boolean} countsPoints
 */
function roundPrompt({ boards, open_boards }, canSwap, countsPoints) {
  const { isArranging, picked } = state.night;
  const step = countsPoints ? "Type the points." : "Tap who won.";
  /** @type {View} */
  let text = `${step} ${open_boards} of ${boards.length} still to play.`;
  if (open_boards === 0) text = "All the results are in.";
  if (isArranging) text = canSwap ? "Tap two players to swap them." : "Drop a board, or the round.";
  if (picked) text = ["Now tap who swaps with ", isolated(picked)];
  return h("p", { class: "prompt", "aria-live": "polite" }, text);
}

/**
 * Draws a round's title, the way to the other rounds, and its buttons.
 * @param {TonightView} tonight
 * @param {RoundView} round
 */
function roundHeader({ rounds, counts_points }, round) {
  const { isArranging } = state.night;
  const isPresent = round === rounds.at(-1);
  const toggle = () => chooseForNight({ isArranging: !isArranging, picked: undefined });
  const changeLabel = isPresent ? "Swap or drop" : "Drop";
  const change = button(isArranging ? "Done" : changeLabel, toggle, {
    class: isArranging ? "main" : undefined,
  });
  const print = button("Print", () => printRound(round));
  const drop = button("Drop round", () => dropRound(round), { key: "drop", class: "drops" });
  // A new function at each drawing has Preact call it each time.
  const ref = (/** @type {HTMLElement | null} */ heading) => revealNewRound(heading);
  return h(
    "header",
    null,
    h("h2", { tabindex: -1, ref }, round.title),
    row(isArranging ? drop : print, change),
    roundChooser(rounds, round),
    roundPrompt(round, isPresent, counts_points),
  );
}

/**
 * Draws a player as a button that takes them for a swap.
 * @param {string} name
 */
function swapButton(name) {
  const attributes = { class: "swaps", "aria-pressed": state.night.picked === name };
  return button(isolated(name), () => pickForSwap(name), attributes);
}

/**
 * Draws the button that deletes a board or a bye.
 * @param {GameView} game
 * @param {string} what
 */
function dropGameButton(game, what) {
  const drop = () => act({ do: "delete game", game: game.id });
  return button("Drop", drop, { class: "quiet drops", "aria-label": `Drop ${what}` });
}

/**
 * Draws a player's name on a line of its own.
 * @param {string} name
 */
function nameLine(name) {
  return paragraph(isolated(name));
}

/**
 * Draws those who sit out. While seats are changed, each can be swapped or dropped.
 * @param {GameView[]} byes
 * @param {(name: string) => View} drawPlayer
 */
function byesCard(byes, drawPlayer) {
  if (byes.length === 0) return null;
  const items = byes.map((bye) => {
    const { name } = bye.sides[0];
    const drop = state.night.isArranging ? dropGameButton(bye, `the bye of ${name}`) : null;
    return h("li", { key: bye.id }, drawPlayer(name), drop);
  });
  return h("div", { class: "card byes" }, h("h3", null, "Sitting out"), h("ul", null, items));
}

/**
 * Gives the names of those who are here, but are not in the present round.
 * @param {TonightView} tonight
 */
export function unseatedNames({ people }) {
  const here = new Set(namesHere());
  const waiting = people.filter(({ name, is_seated }) => here.has(name) && !is_seated);
  return waiting.map(({ name }) => name);
}

/**
 * Draws those who could take another's seat.
 * @param {TonightView} tonight
 */
function substitutesCard(tonight) {
  const items = unseatedNames(tonight).map((name) => h("li", { key: name }, swapButton(name)));
  if (items.length === 0) return null;
  const title = h("h3", null, "Here, but not in this round");
  return h("div", { class: "card byes" }, title, h("ul", null, items));
}

/**
 * Draws the buttons that download a round.
 * @param {RoundView} round
 */
function roundDownloads({ label }) {
  const buttons = Object.entries({ Page: ".html", Excel: ".xlsx", CSV: ".csv" }).map(
    ([format, suffix]) => {
      /** @type {RoundFileRequest} */
      const request = { wants: "round file", suffix, round: label };
      return button(format, () => queueDownload("the round", request), { class: "quiet" });
    },
  );
  return h("div", { class: "row round-files" }, smallPrint("Download this round:"), buttons);
}

/**
 * Draws the round that was chosen, or else the present one.
 * @param {TonightView} tonight
 */
export function roundSection(tonight) {
  const { rounds } = tonight;
  const { shownRound, isArranging } = state.night;
  const presentRound = rounds[rounds.length - 1];
  const round = rounds.find(({ label }) => label === shownRound) ?? presentRound;
  const isSwapping = isArranging && round === presentRound;
  const drawPlayer = isSwapping ? swapButton : nameLine;
  const cards = round.boards.map((game) => {
    const title = `Board ${game.board}`;
    if (!isArranging) return boardCard(game, title, tonight);
    return seatingCard(game, title, dropGameButton(game, title), drawPlayer);
  });
  return h(
    "section",
    { class: isArranging ? "round arranging" : "round" },
    roundHeader(tonight, round),
    h("ol", { class: "board-list", key: isArranging ? "seats" : "results" }, cards),
    byesCard(round.byes, drawPlayer),
    isSwapping ? substitutesCard(tonight) : null,
    roundDownloads(round),
  );
}

/**
 * Draws the boards of earlier days that have no result, folded away.
 * @param {TonightView} tonight
 */
export function leftOpenSection(tonight) {
  const { left_open } = tonight;
  if (left_open.length === 0) return null;
  const cards = left_open.map((game) => {
    const title = game.date || `Row ${game.row}`;
    return boardCard(game, title, tonight);
  });
  const stillOpen = left_open.filter(({ status }) => status === "to come");
  return h(
    "details",
    { class: "left-open", key: "left open" },
    h("summary", null, `Boards left open on other days: ${stillOpen.length}`),
    h("ol", { class: "board-list" }, cards),
    smallPrint("One that will never be played can be deleted under Games."),
  );
}
