// The form in which a game is added or corrected. It starts with two names and a result, and grows
// to teams and to a finishing order.

import { button, h, isolated, menu, row, sendingForm, smallPrint, typingBox } from "../controls.js";
import { fillIn, focusMarked, KNOWN_NAMES, radioChoice, stackedField } from "./parts.js";

/**
 * Gives a side with these names, and with blank boxes up to a number of seats.
 * @param {number} seats
 * @param {string[]} names
 * @returns {TypedSide}
 */
function typedSide(seats, names = [], place = "") {
  const length = Math.max(seats, names.length);
  return { names: Array.from({ length }, (_, seat) => names[seat] ?? ""), place };
}

/**
 * Gives the form for a new game of the club's usual kind.
 * @param {GamesView} games
 * @returns {GameForm}
 */
export function blankGameForm(games) {
  const sides = Array.from({ length: games.sides }, () => typedSide(games.seats));
  const blanks = { game: "", date: "", points: "", cells: {} };
  return { ...blanks, sides, result: "", isNeutral: false, isSending: false };
}

/**
 * Empties a form for the next game, which is likely to have the same shape and date.
 * @param {GameForm} form
 */
export function clearGameForm(form) {
  const sides = form.sides.map(({ names }) => typedSide(names.length));
  fillIn(form, { sides, result: "", points: "", cells: {}, isNeutral: false });
}

/**
 * Gives the form that corrects a game. A bad row may lack a side, and gets a blank one.
 * @param {GameView} game
 * @returns {GameForm}
 */
export function filledGameForm({ id, entry, status }) {
  const sides = entry.sides.map((names, at) => {
    return typedSide(1, names, String(entry.places?.[at] ?? ""));
  });
  while (sides.length < 2) sides.push(typedSide(1));
  const lacksResult = status === "bad" && entry.result === "none";
  return {
    game: id,
    date: entry.date,
    sides,
    result: lacksResult ? "" : entry.result,
    points: entry.typed ?? "",
    cells: { ...entry.cells },
    isNeutral: entry.is_neutral ?? false,
    isSending: false,
  };
}

/**
 * Tells whether a form asks for each side's place, and not for a winner.
 * @param {GameForm} form
 */
function asksPlaces({ sides, result }) {
  return sides.length > 2 || result === "places";
}

/**
 * Gives what a form holds, as Python takes it.
 * @param {GameForm} form
 * @returns {GameEntry}
 */
export function entryOfForm(form) {
  /** @type {GameEntry} */
  const entry = {
    date: form.date,
    sides: form.sides.map(({ names }) => names),
    // Two sides cannot be sent without a result, so a blank one is that of a finishing order.
    result: form.result || "places",
    is_neutral: form.isNeutral,
    cells: form.cells,
  };
  if (entry.result === "typed") entry.typed = form.points;
  if (entry.result === "places") {
    entry.places = form.sides.map(({ place }, at) => Number(place || at + 1));
  }
  return entry;
}

/**
 * Gives the mark by which the box for one name gets the keyboard.
 * @param {GameForm} form
 */
export function nameBoxMark(form, sideAt = 0, seat = 0) {
  return `name ${form.game} ${sideAt} ${seat}`;
}

/**
 * Gives what to call a side before it has names.
 * @param {GameForm} form
 * @param {number} at
 */
function sideTitle(form, at) {
  if (asksPlaces(form)) return `Side ${at + 1}`;
  const hasTeams = form.sides.some(({ names }) => names.length > 1);
  return (hasTeams ? ["First side", "Second side"] : ["Player", "Opponent"])[at];
}

/**
 * Draws what to call a side in a result: by its first name, once that is typed.
 * @param {GameForm} form
 * @param {number} at
 */
function sideInResult(form, at) {
  const names = form.sides[at].names.filter((name) => name.trim());
  if (names.length === 0) return sideTitle(form, at);
  return [isolated(names[0]), names.length > 1 ? "’s side" : ""];
}

/**
 * Draws the box for one of a side's names.
 * @param {GameForm} form
 * @param {number} sideAt
 * @param {number} seat
 */
function nameBox(form, sideAt, seat) {
  const side = form.sides[sideAt];
  const title = sideTitle(form, sideAt);
  const onType = (/** @type {string} */ text) => {
    fillIn(side, { names: side.names.map((name, at) => (at === seat ? text : name)) });
  };
  return typingBox(side.names[seat], onType, {
    list: KNOWN_NAMES,
    readOnly: form.isSending,
    autocapitalize: "words",
    spellcheck: false,
    "aria-label": side.names.length > 1 ? `${title}, player ${seat + 1}` : title,
    "data-focus": nameBoxMark(form, sideAt, seat),
  });
}

/**
 * Takes a side out of a finishing order. The last two are asked for a winner again.
 * @param {GameForm} form
 * @param {TypedSide} side
 */
function removeSide(form, side) {
  const sides = form.sides.filter((other) => other !== side);
  const losesPlaces = sides.length === 2 && form.result === "places";
  fillIn(form, { sides, result: losesPlaces ? "" : form.result });
  focusMarked(nameBoxMark(form));
}

/**
 * Draws a side's place in a finishing order, and the button that takes the side away.
 * @param {GameForm} form
 * @param {number} at
 */
function placeControls(form, at) {
  const side = form.sides[at];
  const setPlace = (/** @type {string} */ place) => {
    side.place = place;
    fillIn(form, { result: "places", points: "" });
  };
  const box = typingBox(side.place, setPlace, {
    type: "number",
    min: 1,
    placeholder: form.result === "typed" || form.result === "none" ? "" : String(at + 1),
    "aria-label": `Place of side ${at + 1}`,
  });
  const attributes = { "aria-label": `Remove side ${at + 1}`, disabled: form.sides.length <= 2 };
  const removeButton = button("×", () => removeSide(form, side), attributes);
  return [stackedField("Place", box, "place"), removeButton];
}

/**
 * Draws the boxes of one side.
 * @param {GameForm} form
 * @param {number} at
 */
function sideFields(form, at) {
  const boxes = form.sides[at].names.map((_, seat) => nameBox(form, at, seat));
  const names = h("div", { class: "stacked" }, h("span", null, sideTitle(form, at)), boxes);
  return h("div", { class: "typed-side" }, names, asksPlaces(form) && placeControls(form, at));
}

/**
 * Draws the buttons that make room for a partner on each side, or for another side.
 * @param {GameForm} form
 */
function growingButtons(form) {
  const addSeats = () => {
    for (const side of form.sides) side.names.push("");
    fillIn(form, {});
    focusMarked(nameBoxMark(form, 0, form.sides[0].names.length - 1));
  };
  const addSide = () => {
    const sides = [...form.sides, typedSide(form.sides[0].names.length)];
    const keepsResult = asksPlaces(form) || form.result === "typed";
    fillIn(form, { sides, result: keepsResult ? form.result : "" });
    focusMarked(nameBoxMark(form, sides.length - 1));
  };
  const quiet = { class: "plain" };
  return row(button("+ Partners", addSeats, quiet), button("+ Another side", addSide, quiet));
}

/**
 * Draws the choice of who won. One must be taken, unless the result is given in another way.
 * @param {GameForm} form
 */
function winnerChoices(form) {
  /** @type {[GameForm["result"], View][]} */
  const results = [
    ["first", [sideInResult(form, 0), " won"]],
    ["draw", "Draw"],
    ["second", [sideInResult(form, 1), " won"]],
  ];
  const choices = results.map(([result, label]) => {
    return radioChoice(label, {
      name: "result",
      checked: form.result === result,
      required: form.result === "",
      onChange: () => fillIn(form, { result, points: "" }),
    });
  });
  return h("div", { class: "choices", role: "radiogroup", "aria-label": "Result" }, choices);
}

/**
 * Draws the box for a result in points, which then takes the place of any other result.
 * @param {GameForm} form
 * @param {string} label
 */
function pointsField(form, label) {
  const onType = (/** @type {string} */ points) => {
    for (const side of form.sides) side.place = "";
    fillIn(form, { points, result: points.trim() ? "typed" : "" });
  };
  const placeholder = form.sides.length > 2 ? "as 10, 7, 3" : "as 11-7";
  const box = typingBox(form.points, onType, { placeholder, readOnly: form.isSending });
  return stackedField(label, box);
}

/**
 * Draws the menu for a game that was not played.
 * @param {GameForm} form
 */
function notPlayedField(form) {
  /** @type {MenuOption[]} */
  const options = [
    ["", "Played"],
    ["none", "No result yet"],
  ];
  if (form.sides.length === 2) {
    options.push(["first by forfeit", "First wins by forfeit"]);
    options.push(["second by forfeit", "Second wins by forfeit"]);
    options.push(["both forfeit", "Both forfeit"]);
  }
  const selected = options.some(([value]) => value === form.result) ? form.result : "";
  const onPick = (/** @type {string} */ result) => {
    fillIn(form, { result: /** @type {GameForm["result"]} */ (result), points: "" });
  };
  return stackedField("Status", menu(options, selected, onPick), "wide");
}

/**
 * Draws the box for a game's date.
 * @param {GameForm} form
 */
function gameDateField(form) {
  const box = typingBox(form.date, (date) => fillIn(form, { date }), { type: "date" });
  return stackedField(form.game ? "Date" : "Date, if not today", box);
}

/**
 * Draws the tick for a game in which neither side was at home.
 * @param {GameForm} form
 */
function neutralTick(form) {
  const onChange = () => fillIn(form, { isNeutral: !form.isNeutral });
  const tick = h("input", { type: "checkbox", checked: form.isNeutral, onChange });
  return h("label", { class: "choice" }, tick, "Neutral venue");
}

/**
 * Draws a box for each of the organiser's own columns, which suggests what was typed there before.
 * @param {GameForm} form
 * @param {GamesView["own_columns"]} columns
 */
function ownFields(form, columns) {
  return Object.entries(columns).map(([header, suggestions], at) => {
    const list = `own-column-${at}-${form.game}`;
    const onType = (/** @type {string} */ text) => {
      fillIn(form, { cells: { ...form.cells, [header]: text } });
    };
    const text = Object.hasOwn(form.cells, header) ? form.cells[header] : "";
    const box = typingBox(text, onType, { list, readOnly: form.isSending });
    const options = suggestions.map((value) => h("option", { value }));
    return [stackedField(header, box), h("datalist", { id: list }, options)];
  });
}

/**
 * Draws the form for a game. Where points move the ratings, they come before the choice of a winner.
 * @param {GameForm} form
 * @param {GamesView} games
 * @param {() => void} onSend
 * @param {View} buttons
 */
export function gameFormView(form, games, onSend, buttons) {
  const isOrder = asksPlaces(form);
  const leadsWithPoints = games.counts_points && !isOrder;
  const sides = form.sides.map((_, at) => sideFields(form, at));
  const orderHint = "List them as they finished, or type their places. A tie shares a place.";
  return sendingForm(
    onSend,
    { class: "entry", "aria-label": form.game ? "Correct the game" : "Add a game" },
    h("div", { class: isOrder ? "typed-sides in-order" : "typed-sides" }, sides),
    leadsWithPoints ? h("div", { class: "entry-fields" }, pointsField(form, "Points")) : null,
    isOrder ? smallPrint(orderHint) : winnerChoices(form),
    h(
      "div",
      { class: "entry-fields" },
      leadsWithPoints ? null : pointsField(form, "Or points"),
      gameDateField(form),
      notPlayedField(form),
      ownFields(form, games.own_columns),
    ),
    games.asks_neutral || form.isNeutral ? row(neutralTick(form)) : null,
    growingButtons(form),
    buttons,
  );
}
