// The cards in which the user sets rules.

import { setRules, startFrom, update } from "../actions.js";
import { declaration, isStale, latestTuning, shownRules, state } from "../state.js";
import { button, card, h, noteList, paragraph, row } from "./controls.js";
import { ruleField, ruleFieldNamed } from "./fields.js";
import { problemCards } from "./problems.js";

const TOPICS_OF_OTHER_CARDS = ["reading", "columns", ...declaration.of_one_job];

/**
 * Draws the button that takes the tuning's advice, or nothing if the rules already follow it.
 * @param {Record<string, string>} advice
 */
function adviceButton(advice) {
  const changes = Object.entries(advice).filter(
    ([name, value]) => String(shownRules()[name]) !== value,
  );
  if (changes.length === 0) return null;
  const phrases = changes.map(([name, value]) => `${name} ${value}`);
  const takeAdvice = () => setRules(Object.fromEntries(changes));
  return row(button(`Use ${phrases.join(", ")}`, takeAdvice, { class: "main" }));
}

/** Draws what the tuning found, or nothing until it has been asked for and is done. */
function tuningResult() {
  if (!state.wantsTuning || isStale("tune")) return null;
  const { refusal, remarks = [], advice = {} } = latestTuning();
  return [problemCards({ refusal }), noteList(remarks), adviceButton(advice)];
}

/** Draws the button that tunes the rules and, once that is done, its advice. */
export function tuningCard() {
  const about =
    "It tries many rules on your games, and says whether any would have forecast better.";
  const startTuning = () => update({ wantsTuning: true });
  const tuneButton = button("Find the rules that forecast best", startTuning);
  return card("Tune the rules", paragraph(about), row(tuneButton), tuningResult());
}

/** Draws a button for each starting point, and one that takes away all that changes ratings. */
function startingPointButtons() {
  const buttons = Object.entries(declaration.starting_points).map(([name, rules]) =>
    button(name, () => startFrom(rules)),
  );
  const resetButton = button("Plain Elo", () => startFrom({}, declaration.beyond_plain_elo));
  return row(buttons, resetButton);
}

/**
 * Draws a topic's fields, folded away under a summary that says how many are set.
 * @param {string} topic
 * @param {Field[]} fields
 */
function foldedTopic(topic, fields) {
  const title = `More: ${declaration.topics[topic].toLowerCase()}`;
  const setCount = fields.filter(({ name }) => name in shownRules()).length;
  const tag = setCount > 0 ? h("span", { class: "tag" }, `${setCount} set`) : null;
  return h("details", { key: topic }, h("summary", null, title, tag), fields.map(ruleField));
}

/** Draws the less usual rules by topic, but for those that another card has. */
function foldedTopics() {
  const fields = declaration.fields
    .filter(({ name }) => !declaration.usual.includes(name))
    .filter(({ topic }) => !TOPICS_OF_OTHER_CARDS.includes(topic));
  const topics = new Set(fields.map(({ topic }) => topic));
  return [...topics].map((topic) => {
    const topicsFields = fields.filter((field) => field.topic === topic);
    return foldedTopic(topic, topicsFields);
  });
}

/** Draws the starting points, the usual rules, and the others by topic. */
export function rulesCard() {
  return card(
    "Rules",
    h("h3", null, "Start from"),
    startingPointButtons(),
    declaration.usual.map(ruleFieldNamed),
    foldedTopics(),
  );
}

/**
 * Draws the rules that act on this job alone, and the rule by if the job takes it.
 * @param {string} heading
 * @param {string} job
 */
export function jobRulesCard(heading, job) {
  const fields = declaration.fields
    .filter(({ jobs }) => jobs.includes(job))
    .filter(({ name, topic }) => declaration.of_one_job.includes(topic) || name === "by");
  return card(heading, fields.map(ruleField));
}
