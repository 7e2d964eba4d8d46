import { save, show } from "./actions.js";
import { button, card, h, resultFile, row, saveButton, textBox } from "./controls.js";
import { rated, state } from "./state.js";

/** @param {string} job */
export function formatButtons(job) {
  return row(
    saveButton("Download as a page", "the page", resultFile(job, ".html")),
    saveButton("Excel", "the workbook", resultFile(job, ".xlsx")),
    saveButton("CSV", "the file", resultFile(job, ".csv")),
  );
}

/**
 * @param {string} heading
 * @param {string} about
 * @param {View[]} controls
 */
function offer(heading, about, ...controls) {
  return card(heading, h("p", null, about), ...controls);
}

/**
 * @param {"capacity" | "regression"} wish
 * @param {string} label
 * @param {string} placeholder
 */
function wishBox(wish, label, placeholder) {
  const set = (/** @type {string} */ text) => show({ league: { ...state.league, [wish]: text } });
  const box = textBox(state.league[wish] ?? "", set, { placeholder });
  return h("div", { class: "field" }, h("label", null, h("span", null, label), box));
}

/**
 * @param {string} label
 * @param {LeagueWishes} wishes
 */
export function leagueButton(label, wishes = {}) {
  return button(label, () =>
    save("the league", { wants: "league", league: { ...state.league, ...wishes } }),
  );
}

/** @param {View} room */
function gainingOffer(room) {
  return offer(
    "The league, with the new games",
    "A copy of this league with the games of the other files, but for those that it already has. Your own sheets and columns stay as they are.",
    room,
    row(leagueButton("Download it with the new games")),
  );
}

/** @param {View} room */
function repairOffer(room) {
  return offer(
    "Repair, or more room",
    "A copy of this league with fresh formulas. Your games, players and own sheets stay as they are.",
    room,
    row(
      leagueButton("Download it repaired"),
      leagueButton("The same, for doubles", { doubles: true }),
    ),
  );
}

function leagueOffers() {
  const room = wishBox("capacity", "Room for games", "2000 or more");
  if (!rated().is_league) {
    const about =
      "A workbook with these games, which rates each new one as you type it. It needs no macros, and holds singles or doubles.";
    return offer("A live league", about, room, row(leagueButton("Download a live league")));
  }
  const hasLogs = state.files.filter(({ kind }) => kind === "games").length > 1;
  return [
    hasLogs ? gainingOffer(room) : repairOffer(room),
    offer(
      "A new season",
      "A league with these players, their final ratings as the workbook has them, the settings, and no games.",
      wishBox("regression", "Pull ratings towards the mean by", "such as 25%"),
      row(leagueButton("Download the new season", { new_season: true })),
    ),
  ];
}

export function downloadCards() {
  return h(
    "div",
    { class: "offers" },
    offer(
      "The standings page",
      "One file for the group's chat or any web space, with a page for each player.",
      row(saveButton("Download the page", "the page", resultFile("rate", ".html"))),
    ),
    offer(
      "The report",
      "A workbook with the table, a chart and every game. Or the table alone, as CSV.",
      row(
        saveButton("Download the report", "the report", resultFile("rate", ".xlsx")),
        saveButton("Download CSV", "the table", resultFile("rate", ".csv")),
      ),
    ),
    leagueOffers(),
    offer(
      "The rules",
      "Your rules and corrections as a file. Drop it here with the log, on any computer, or give it to the command.",
      row(saveButton("Download the rules", "the file", { wants: "rules file" })),
    ),
    offer(
      "The calculator",
      "A workbook that shows what one game does to two ratings.",
      row(saveButton("Download the calculator", "the calculator", { wants: "calculator" })),
    ),
  );
}
