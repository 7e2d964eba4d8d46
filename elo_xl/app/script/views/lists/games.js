// The tab Games: the form that adds a game, and the list in which one is corrected or deleted.

import { update } from "../../actions.js";
import { act } from "../../editing.js";
import { isStale, latestGames, state } from "../../state.js";
import { button, card, h, isolated, row, sideBySide } from "../controls.js";
import { problemCards } from "../problems.js";
import {
  blankGameForm,
  clearGameForm,
  entryOfForm,
  filledGameForm,
  gameFormView,
  nameBoxMark,
} from "./game_form.js";
import {
  enterListedForm,
  fillIn,
  focusMarked,
  knownNames,
  listSearchBox,
  missingList,
} from "./parts.js";

const GAMES_HEADING_MARK = "games";

/**
 * Does a form's action, unless that is already under way. The form keeps what it holds.
 * @param {GameForm} form
 * @param {ClubAction} action
 * @returns {Promise<boolean>} Whether it was done.
 */
async function sendGameForm(form, action) {
  if (form.isSending) return false;
  form.isSending = true;
  const wasDone = await act(action);
  fillIn(form, { isSending: false });
  return wasDone;
}

/**
 * Adds the game on the form, and makes the form ready for the next.
 * @param {GameForm} form
 */
async function addTypedGame(form) {
  if (!(await sendGameForm(form, { do: "add game", entry: entryOfForm(form) }))) return;
  clearGameForm(form);
  update({ gamesSearch: "", gamesPage: 0 });
  focusMarked(nameBoxMark(form));
}

/**
 * Draws the card in which a game is added.
 * @param {GamesView} games
 */
function newGameCard(games) {
  state.gameForms[""] ??= blankGameForm(games);
  const form = state.gameForms[""];
  const buttons = row(h("button", { class: "main" }, "Add the game"));
  return card(
    "Add a game",
    gameFormView(form, games, () => addTypedGame(form), buttons),
  );
}

/**
 * Opens the form that corrects a game, in the game's place in the list.
 * @param {GameView} game
 */
function startCorrecting(game) {
  const form = filledGameForm(game);
  state.gameForms[game.id] = form;
  state.draw();
  enterListedForm(nameBoxMark(form));
}

/**
 * Closes the form that corrects a game.
 * @param {string} id
 * @param {string} nextFocus The mark of what gets the keyboard.
 */
function stopCorrecting(id, nextFocus = `correct ${id}`) {
  delete state.gameForms[id];
  state.draw();
  focusMarked(nextFocus, { preventScroll: true });
}

/**
 * Draws the form that corrects or deletes a game.
 * @param {GameForm} form
 * @param {GamesView} games
 */
function correctionForm(form, games) {
  const { game } = form;
  const correct = async () => {
    const entry = entryOfForm(form);
    if (await sendGameForm(form, { do: "correct game", game, entry })) stopCorrecting(game);
  };
  const remove = async () => {
    const wasDone = await sendGameForm(form, { do: "delete game", game });
    if (wasDone) stopCorrecting(game, GAMES_HEADING_MARK);
  };
  const buttons = row(
    h("button", { class: "main" }, "Apply"),
    button("Cancel", () => stopCorrecting(game)),
    button("Delete", remove, { class: "removing" }),
  );
  return gameFormView(form, games, correct, buttons);
}

/**
 * Draws how a game moved each player's rating, or nothing if it was not rated.
 * @param {GameView} game
 */
function ratingChanges({ sides }) {
  const seats = sides.flatMap(({ players }) => players).filter(({ change }) => change);
  if (seats.length === 0) return null;
  const items = seats.map(({ name, change, after }) => {
    const direction = change.startsWith("+") ? "up" : "down";
    const moved = h("b", { class: Number(change) === 0 ? undefined : direction }, change);
    return h("li", null, isolated(name), " ", h("span", null, moved, ` to ${after}`));
  });
  return h("ul", { class: "rating-changes" }, items);
}

/**
 * Gives when a game was played, its cells in the organiser's own columns and, for a bad row, where it is on the sheet.
 * @param {GameView} game
 */
function gameFacts({ date, round, status, row: sheetRow, entry }) {
  const facts = [date];
  if (round) facts.push(`round ${round}`);
  for (const [header, text] of Object.entries(entry.cells ?? {})) facts.push(`${header}: ${text}`);
  if (status === "to come") facts.push("no result yet");
  if (status === "bad") facts.push(`row ${sheetRow}`, "not rated");
  return facts.filter(Boolean).join(" · ");
}

/**
 * Draws the button beside a game. A bye has nothing to correct, and can only be deleted.
 * @param {GameView} game
 */
function gameButton(game) {
  if (game.status === "bye") {
    const remove = () => act({ do: "delete game", game: game.id });
    return button("Delete", remove, { "aria-label": `Delete: ${game.summary}` });
  }
  const attributes = { "aria-label": `Edit: ${game.summary}`, "data-focus": `correct ${game.id}` };
  return button("Edit", () => startCorrecting(game), attributes);
}

/**
 * Draws a game in the list, with its form if it is being corrected.
 * @param {GameView} game
 * @param {GamesView} games
 */
function listedGame(game, games) {
  const form = state.gameForms[game.id];
  const description = h(
    "div",
    null,
    h("p", { class: "aside" }, gameFacts(game)),
    h("p", { class: "listed-title" }, isolated(game.summary)),
    game.note ? h("p", { class: "listed-note" }, game.note) : null,
    ratingChanges(game),
  );
  const attributes = { key: game.id, class: game.status === "bad" ? "bad-row" : undefined };
  return h("li", attributes, description, form ? correctionForm(form, games) : gameButton(game));
}

/**
 * Says how many games there are, how many were found, and how many rows are bad.
 * @param {GamesView} games
 */
function gamesCountText({ found, total, bad_rows }) {
  if (total === 0) return "No games yet. Add one here, or pair a round under Tonight.";
  const all = total === 1 ? "1 game" : `${total} games`;
  if (found < total) return `Found ${found} of ${all}.`;
  if (bad_rows === 0) return `${all}, newest first.`;
  const bad = bad_rows === 1 ? "1 row needs" : `${bad_rows} rows need`;
  return `${bad} correcting or deleting. The other games follow, newest first.`;
}

/**
 * Draws the buttons that turn the pages, or nothing if there is only one.
 * @param {GamesView} games
 */
function pageButtons({ page, pages }) {
  if (pages === 1) return null;
  const turnTo = (/** @type {number} */ gamesPage) => {
    update({ gamesPage });
    focusMarked(GAMES_HEADING_MARK);
  };
  return h(
    "nav",
    { class: "row pages", "aria-label": "Pages" },
    button("Newer", () => turnTo(page - 1), { disabled: page === 0 }),
    h("span", null, `Page ${page + 1} of ${pages}`),
    button("Older", () => turnTo(page + 1), { disabled: page === pages - 1 }),
  );
}

/**
 * Draws the search, and a page of the games.
 * @param {GamesView} games
 */
function gamesListCard(games) {
  const search = (/** @type {string} */ gamesSearch) => update({ gamesSearch, gamesPage: 0 });
  const hasSearch = games.total > 0 || state.gamesSearch !== "";
  const items = games.games.map((game) => listedGame(game, games));
  return card(
    "",
    h("h2", { tabindex: -1, "data-focus": GAMES_HEADING_MARK }, "Games"),
    hasSearch ? listSearchBox("Search by name, date or result", state.gamesSearch, search) : null,
    h("p", { class: "aside", "aria-live": "polite" }, gamesCountText(games)),
    h("ul", { class: "listed games", "aria-busy": isStale("games") }, items),
    pageButtons(games),
  );
}

/** Draws the tab Games. */
export function gamesView() {
  const reply = latestGames();
  const { games } = reply;
  if (!games) return missingList("Games", reply);
  const parts = sideBySide(newGameCard(games), gamesListCard(games), "controls-first");
  return [problemCards(reply), parts, knownNames(games.names)];
}
