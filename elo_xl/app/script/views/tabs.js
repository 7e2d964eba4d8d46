// The app's tabs, and the view under each.

import { update } from "../actions.js";
import { declaration, latestRatings, state } from "../state.js";
import { button, h, row } from "./controls.js";
import { downloadCards, formatButtons, standingsPageButton } from "./downloads.js";
import { attendanceCard } from "./evening.js";
import { refusedPasteCard } from "./paste.js";
import { problemCards } from "./problems.js";
import { readingCard } from "./reading.js";
import { jobResult, pagePreview } from "./results.js";
import { jobRulesCard, rulesCard } from "./rules.js";

/**
 * Draws two parts beside each other, where the window is wide enough.
 * @param {View} first
 * @param {View} second
 * @param {string} className
 */
function sideBySide(first, second, className = "") {
  return h("div", { class: `beside ${className}` }, h("div", null, first), h("div", null, second));
}

/** Draws the leaderboard and its problems. */
function leaderboard() {
  const heading = latestRatings().title ?? "The table";
  const buttons = row(standingsPageButton("Download the standings page"));
  return jobResult("rate", heading, buttons);
}

/** Draws the leaderboard beside how the log was read. */
function tableView() {
  return sideBySide([leaderboard(), refusedPasteCard()], readingCard());
}

/** Draws the rules beside the leaderboard that they give. */
function rulesView() {
  return sideBySide(rulesCard(), leaderboard(), "controls-first");
}

/** Draws who is here beside their pairings or teams. */
function eveningView() {
  const job = state.eveningJob;
  const heading = job === "pair" ? "Who plays whom" : "The teams";
  const result = jobResult(job, heading, formatButtons(job));
  return sideBySide(attendanceCard(), result, "controls-first");
}

/**
 * Draws a job's table and its buttons for downloading, beside its own rules if it has any.
 * @param {JobView} view
 */
function plainJobView({ job, heading, rules_heading }) {
  const result = jobResult(job, heading, formatButtons(job));
  if (!rules_heading) return result;
  return sideBySide(result, jobRulesCard(rules_heading, job), "narrow");
}

/** Draws the log's problems over the files that can be downloaded. */
function downloadView() {
  return [problemCards(latestRatings()), downloadCards()];
}

/** Gives each tab's label and the function that draws its view, in order, by `state.view`. */
function listTabs() {
  /** @type {Record<string, {label: string, draw: () => View}>} */
  const tabs = {
    rate: { label: "Table", draw: tableView },
    rules: { label: "Rules", draw: rulesView },
    page: { label: "Standings page", draw: pagePreview },
    evening: { label: "Tonight", draw: eveningView },
  };
  for (const view of declaration.job_views) {
    tabs[view.job] = { label: view.tab, draw: () => plainJobView(view) };
  }
  tabs.files = { label: "Download", draw: downloadView };
  return tabs;
}

const TABS = listTabs();

/** Draws a button for each tab. */
export function viewTabs() {
  const buttons = Object.entries(TABS).map(([view, { label }]) => {
    const attributes = { "aria-current": view === state.view ? "page" : undefined };
    return button(label, () => update({ view }), attributes);
  });
  return h("nav", { class: "views", "aria-label": "What to do" }, buttons);
}

/** Draws the view of the current tab. Its key keeps Preact from reusing another view's controls. */
export function currentView() {
  return h("div", { key: state.view }, TABS[state.view].draw());
}
