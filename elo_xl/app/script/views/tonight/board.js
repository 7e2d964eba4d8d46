// The card of a game between two sides. It knows nothing of the night that the game is part of.
// Nothing in it may change its height with the result, or the next card would move under a finger.

import { button, h, isolated, paragraph } from "../controls.js";
import { awaitedResult, recordResult } from "./taps.js";

/** @type {{seat: string, teamSeat: string, wins: Verdict, forfeits: Verdict}[]} */
const BOARD_SIDES = [
  { seat: "White, home", teamSeat: "home", wins: "first", forfeits: "second by forfeit" },
  { seat: "Black, away", teamSeat: "away", wins: "second", forfeits: "first by forfeit" },
];

/**
 * Draws a player's rating, and what the game did to it.
 * @param {SeatView} seat
 * @param {boolean} isAwaited Whether the figures are for a result that no longer holds.
 */
function seatFigures({ rating, change, after }, isAwaited) {
  const isRated = change !== "" && !isAwaited;
  const direction = { "+": "up", "-": "down" }[change.charAt(0)] ?? "";
  return h(
    "span",
    { class: "figures" },
    h("span", { class: "now" }, isRated ? after : rating),
    " ",
    h("b", { class: `change ${direction}` }, isRated ? change : ""),
  );
}

/**
 * Draws the line over a side's names: its colour or its team, and a word on how it stands.
 * @param {SideView} side
 * @param {number} index
 * @param {string} standing
 */
function sideCaption(side, index, standing) {
  const { seat, teamSeat } = BOARD_SIDES[index];
  const label = h("span", { class: "colour" }, side.label ? `${side.label}, ${teamSeat}` : seat);
  return h("span", { class: "caption" }, label, " ", h("b", null, standing));
}

/**
 * Takes the keyboard to the box for points of a game.
 * @param {GameView} game
 */
function askForPoints({ id }) {
  const box = document.getElementById(`points-${id}`);
  if (!(box instanceof HTMLInputElement)) return;
  box.focus();
  box.select();
}

/**
 * Draws a side under a clear button that records its win. A screen reader gets the two apart.
 * @param {GameView} game
 * @param {number} index
 * @param {Verdict} result The one to show.
 * @param {boolean} countsPoints Whether points move the ratings. A tap then only leads to their box.
 */
function tappableSide(game, index, result, countsPoints) {
  const side = game.sides[index];
  const { wins } = BOARD_SIDES[index];
  const hasWon = result === wins || result === BOARD_SIDES[1 - index].forfeits;
  const isAwaited = awaitedResult(game) !== undefined;
  const seats = side.players.map((seat) => {
    const name = h("span", { class: "who" }, isolated(seat.name));
    return h("span", { class: "seat" }, name, " ", seatFigures(seat, isAwaited));
  });
  let standing = result === "none" ? side.chance : "";
  if (hasWon) standing = "Won";
  // Another tap on the winner changes nothing, so that a double tap cannot wipe the points.
  const record = () => result !== wins && recordResult(game, wins);
  const cover = button(null, countsPoints ? () => askForPoints(game) : record, {
    class: "wins",
    "aria-label": countsPoints ? `${side.name} won: type the points` : `${side.name} won`,
    "aria-pressed": hasWon,
  });
  const className = `side side-${index}${hasWon ? " has-won" : ""}`;
  return h("div", { class: className }, sideCaption(side, index, standing), seats, cover);
}

/**
 * Draws the button that records a draw.
 * @param {GameView} game
 * @param {Verdict} result The one to show.
 */
function drawButton(game, result) {
  const isDrawn = result === "draw";
  const record = () => !isDrawn && recordResult(game, "draw");
  return button("Draw", record, { class: "drawn", "aria-pressed": isDrawn });
}

/**
 * Draws the button that says that a side has forfeited, or takes that back. Both sides may have.
 * @param {GameView} game
 * @param {number} index
 * @param {Verdict} result The one to show.
 */
function forfeitButton(game, index, result) {
  const own = BOARD_SIDES[index].forfeits;
  const other = BOARD_SIDES[1 - index].forfeits;
  /** @type {Partial<Record<Verdict, Verdict>>} */
  const afterTap = { [own]: "none", [other]: "both forfeit", "both forfeit": other };
  return button("Forfeits", () => recordResult(game, afterTap[result] ?? own), {
    class: `quiet forfeits forfeits-${index}`,
    "aria-label": `${game.sides[index].name} forfeits`,
    "aria-pressed": result === own || result === "both forfeit",
  });
}

/**
 * Draws the box for a game's points. What was typed stays until the game's result changes.
 * @param {GameView} game
 * @param {Scoring} scoring
 */
function pointsBox(game, { takes_points, counts_points }) {
  const shown = `${game.result} ${game.points}`;
  const showPoints = (/** @type {HTMLInputElement | null} */ box) => {
    if (!box || box.dataset.shown === shown) return;
    if (box !== document.activeElement || box.value === box.dataset.sent) box.value = game.points;
    box.dataset.shown = shown;
  };
  const onChange = (/** @type {Event} */ event) => {
    const box = /** @type {HTMLInputElement} */ (event.target);
    const typed = box.value.trim();
    box.dataset.sent = box.value;
    if (typed) recordResult(game, "typed", typed);
    else if (game.points) recordResult(game, "none");
  };
  return h("input", {
    id: `points-${game.id}`,
    type: "text",
    class: takes_points ? "points" : "points quiet",
    placeholder: counts_points ? "Left-right" : "Points",
    autocomplete: "off",
    enterkeyhint: "done",
    "aria-label": `Points, as 11-7, with those of ${game.sides[0].name} first`,
    ref: showPoints,
    onChange,
  });
}

/**
 * Draws a name on a line of its own.
 * @param {string} name
 */
export function nameLine(name) {
  return paragraph(isolated(name));
}

/**
 * Draws the frame of a board's card.
 * @param {GameView} game
 * @param {string} title
 * @param {View} corner The button beside the title.
 * @param {View[]} cells The first side, what parts the sides, the second side, and then a row more.
 */
function boardFrame(game, title, corner, ...cells) {
  const note = h("span", { class: "aside", title: game.note }, game.note);
  const isOfTeams = game.sides.some(({ players }) => players.length > 2);
  const attributes = { class: isOfTeams ? "sides of-teams" : "sides", role: "group" };
  return h(
    "li",
    { class: "card board", key: game.id },
    h("div", { class: "top" }, h("h3", null, title), note, corner),
    h("div", { ...attributes, "aria-label": title }, ...cells),
  );
}

/**
 * Draws a game that is not between two sides, as a race that was typed on Games.
 * @param {GameView} game
 * @param {string} title
 * @param {View} corner The button beside the title.
 */
function summaryCard(game, title, corner) {
  const text = h("p", { class: "in-words" }, isolated(game.summary), ". Change it under Games.");
  return boardFrame(game, title, corner, text);
}

/**
 * Draws a board on which one tap records the result or, where points count, leads to their box.
 * @param {GameView} game
 * @param {string} title
 * @param {Scoring} scoring
 */
export function boardCard(game, title, scoring) {
  if (game.is_waiting) return seatingCard(game, title, null, nameLine);
  if (game.sides.length !== 2) return summaryCard(game, title, null);
  const result = awaitedResult(game) ?? game.result;
  const isOpen = result === "none";
  // It is never disabled outright, as the keyboard would lose its place.
  const clear = button("Clear", () => !isOpen && recordResult(game, "none"), {
    class: "quiet clear",
    "aria-label": `Clear the result of ${title}`,
    "aria-disabled": isOpen,
  });
  return boardFrame(
    game,
    title,
    clear,
    tappableSide(game, 0, result, scoring.counts_points),
    drawButton(game, result),
    tappableSide(game, 1, result, scoring.counts_points),
    forfeitButton(game, 0, result),
    pointsBox(game, scoring),
    forfeitButton(game, 1, result),
  );
}

/**
 * Draws a board with other controls in place of those for its result.
 * @param {GameView} game
 * @param {string} title
 * @param {View} corner The button beside the title.
 * @param {(name: string) => View} drawPlayer
 */
export function seatingCard(game, title, corner, drawPlayer) {
  if (game.sides.length !== 2) return summaryCard(game, title, corner);
  const [first, second] = game.sides.map((side, index) => {
    const caption = sideCaption(side, index, side.has_won ? "Won" : "");
    const players = side.players.map(({ name }) => drawPlayer(name));
    const toBeKnown = players.length === 0 ? nameLine(side.name) : null;
    return h("div", { class: `side side-${index}` }, caption, players, toBeKnown);
  });
  return boardFrame(game, title, corner, first, h("span", { class: "versus" }, "v"), second);
}
