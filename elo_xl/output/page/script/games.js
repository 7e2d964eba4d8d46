/** @import { Child } from "./dom.js" */
import { html } from "./dom.js";
import { changeText, dayText } from "./figures.js";
import { listCard } from "./lists.js";

const MOST_SIDES_NAMED = 5;
const GAME_COLUMNS = [
  { title: "Result", className: "end" },
  { title: "Against", className: "name" },
  { title: "Change", className: "" },
];

/**
 * Tells whether a game had more than two sides.
 * @param {Game} game
 */
export function isRace(game) {
  const [, ...sides] = game;
  return sides.length > 2;
}

/**
 * Gives the ids of a side's players.
 * @param {Side} side
 */
function playersOf(side) {
  const [, ...players] = side;
  return players;
}

/**
 * Gives how a side ended its game: the mark to show, such as a place, and the result's letter.
 * @param {Book} book
 * @param {Side} side
 */
function endOf(book, side) {
  const [end] = side;
  const [mark, result] = book.ends[end];
  return { mark, result };
}

/**
 * Joins phrases into one, with a separator between them.
 * @param {Child[][]} phrases
 * @param {string} separator
 */
function joinPhrases(phrases, separator) {
  /** @type {Child[]} */
  const joined = [];
  for (const phrase of phrases) {
    if (joined.length > 0) joined.push(separator);
    joined.push(...phrase);
  }
  return joined;
}

/**
 * Draws the names of a team, as in "Ann & Ben".
 * @param {number[]} players
 * @param {DrawName} drawName
 */
function teamNames(players, drawName) {
  const names = players.map((player) => [drawName(player)]);
  return joinPhrases(names, " & ");
}

/**
 * Draws the names of the opposing sides, best placed first. Of a large field it names a few.
 * @param {Book} book
 * @param {Side[]} sides
 * @param {DrawName} drawName
 */
function opponentNames(book, sides, drawName) {
  const placeOf = (/** @type {Side} */ side) => Number.parseInt(endOf(book, side).mark, 10);
  const byPlace = [...sides].sort((a, b) => placeOf(a) - placeOf(b));
  const isOneOver = sides.length === MOST_SIDES_NAMED + 1;
  const namedSides = isOneOver ? byPlace : byPlace.slice(0, MOST_SIDES_NAMED);
  const teams = namedSides.map((side) => teamNames(playersOf(side), drawName));
  const names = joinPhrases(teams, ", ");
  const unnamedCount = sides.length - namedSides.length;
  if (unnamedCount > 0) names.push(` and ${unnamedCount} more`);
  return names;
}

/**
 * Draws the small print of a game: its day, the size of a race's field, and the player's partners.
 * @param {Game} game
 * @param {number[]} partners
 * @param {DrawName} drawName
 */
function gameDetails(game, partners, drawName) {
  const [day, ...sides] = game;
  const details = [];
  if (day) details.push([dayText(day)]);
  if (isRace(game)) details.push([`a field of ${sides.length}`]);
  if (partners.length > 0) details.push(["with ", ...teamNames(partners, drawName)]);
  return html("span", { class: "aside" }, ...joinPhrases(details, " · "));
}

/**
 * Draws the cell with a side's result. In a race, a place behind the winner is not shown as a loss.
 * @param {Book} book
 * @param {Game} game
 * @param {Side} side
 */
function resultCell(book, game, side) {
  const { mark, result } = endOf(book, side);
  const isLaterPlace = isRace(game) && result === "L";
  const badge = html("i", { class: isLaterPlace ? "P" : result }, mark);
  return html("td", { class: "end" }, badge);
}

/**
 * Draws the cell with what a game did to the rating.
 * @param {number} change
 * @param {number} digits
 */
function changeCell(change, digits) {
  let direction = "";
  if (change > 0) direction = "up";
  if (change < 0) direction = "down";
  return html("td", { class: direction }, changeText(change, digits));
}

/**
 * Draws the card that lists a player's games, latest first.
 * @param {Book} book
 * @param {Career} career
 * @param {DrawName} drawName
 * @param {number} digits How many decimals a rating shows.
 */
export function gamesCard(book, career, drawName, digits) {
  const keptCount = career.games.length;

  const drawCells = (/** @type {number} */ row) => {
    const turn = keptCount - 1 - row;
    const game = book.games[career.games[turn]];
    const [, ...sides] = game;
    const hasPlayer = (/** @type {Side} */ side) => playersOf(side).includes(career.id);
    const playersSide = /** @type {Side} */ (sides.find(hasPlayer));
    const otherSides = sides.filter((side) => side !== playersSide);
    const partners = playersOf(playersSide).filter((player) => player !== career.id);
    const opponents = opponentNames(book, otherSides, drawName);
    const details = gameDetails(game, partners, drawName);
    return [
      resultCell(book, game, playersSide),
      html("td", { class: "name" }, ...opponents, details),
      changeCell(career.changes[turn], digits),
    ];
  };

  let remark = "";
  if (keptCount < career.played) {
    remark = `This page keeps the latest ${keptCount} of ${career.played} games.`;
  }
  const heading = "Latest games";
  return listCard({ heading, columns: GAME_COLUMNS, rowCount: keptCount, drawCells, remark });
}
