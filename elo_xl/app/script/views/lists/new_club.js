// The form that starts a club.

import { act } from "../../editing.js";
import { redoButton } from "../../keeping/bar.js";
import { state } from "../../state.js";
import { card, h, row, sendingForm } from "../controls.js";
import { radioChoice, stackedField } from "./parts.js";

const WAYS_OF_PLAYING = { singles: "Singles", doubles: "Doubles", teams: "Teams" };

/**
 * Starts the club on a form, unless one is being started. A refusal leaves the form as it is.
 * @param {HTMLFormElement} form
 */
function startClub(form) {
  if (state.tasks.some(({ kind }) => kind === "change")) return;
  const typed = new FormData(form);
  state.newClub = {
    do: "new club",
    name: String(typed.get("club")),
    players: String(typed.get("players")),
    play: /** @type {NewClub["play"]} */ (typed.get("play")),
  };
  act(state.newClub);
}

/** Draws the card that starts a club from its name, its players and how they play. */
export function newClubCard() {
  const undone = state.undone ? state.newClub : undefined;
  const { name = "", players = "", play = "singles" } = undone ?? {};
  const nameInput = h("input", {
    type: "text",
    name: "club",
    required: true,
    autocomplete: "off",
    defaultValue: name,
  });
  const placeholder = "Ann Lee\nBen Okafor, 1650";
  const playersInput = h("textarea", {
    name: "players",
    rows: 4,
    placeholder,
    spellcheck: false,
    defaultValue: players,
  });
  const choices = Object.entries(WAYS_OF_PLAYING).map(([value, label]) => {
    return radioChoice(label, { name: "play", value, defaultChecked: value === play });
  });
  const form = sendingForm(
    startClub,
    { class: "entry" },
    stackedField("The club's name", nameInput),
    stackedField("Its players, one a line, with any rating", playersInput),
    h("div", { class: "choices alike", role: "radiogroup", "aria-label": "They play" }, choices),
    row(h("button", { class: "main" }, "Start the club"), redoButton()),
  );
  return card("Start a club", form);
}
