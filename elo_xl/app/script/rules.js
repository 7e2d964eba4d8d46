import { setRules, show, startFrom } from "./actions.js";
import { button, card, fieldOf, h, row, ruleField } from "./controls.js";
import { notes, problems } from "./results.js";
import { declared, isStale, rated, state, tuned } from "./state.js";

const SET_ELSEWHERE = ["reading", "columns", ...declared.of_one_job];

/** Draws the button that tunes the rules and, once that is done, its advice. */
function tuning() {
  const reply = state.wantsTuning && !isStale("tune") ? tuned() : undefined;
  const advice = Object.entries(reply?.advice ?? {}).filter(
    ([name, value]) => String(state.rules[name]) !== value,
  );
  const adviceText = advice.map(([name, value]) => `${name} ${value}`).join(", ");
  return [
    row(button("Tune: find the rules that forecast best", () => show({ wantsTuning: true }))),
    reply && [
      problems({ refusal: reply.refusal }),
      notes(reply.remarks ?? []),
      advice.length > 0 &&
        row(
          button(`Use ${adviceText}`, () => setRules(Object.fromEntries(advice)), {
            class: "main",
          }),
        ),
    ],
  ];
}

/**
 * Draws the rules that act on this job alone, and the rule by if it has groups.
 * @param {string} heading
 * @param {string} job
 */
export function jobCard(heading, job) {
  const fields = declared.fields.filter(
    ({ name, topic, jobs }) =>
      (declared.of_one_job.includes(topic) || name === "by") && jobs.includes(job),
  );
  return card(heading, fields.map(ruleField));
}

/** Draws the starting points, the usual rules, and the others folded away by topic. */
export function rulesCard() {
  const others = declared.fields.filter(
    ({ name, topic }) => !declared.usual.includes(name) && !SET_ELSEWHERE.includes(topic),
  );
  const topics = [...new Set(others.map(({ topic }) => topic))].map((topic) => {
    const fields = others.filter((field) => field.topic === topic);
    const count = fields.filter(({ name }) => name in state.rules).length;
    const summary = h(
      "summary",
      null,
      `More: ${declared.topics[topic].toLowerCase()}`,
      count > 0 && h("span", { class: "tag" }, `${count} set`),
    );
    return h("details", { key: topic }, summary, fields.map(ruleField));
  });
  const points = Object.entries(declared.starting_points);
  return card(
    "Rules",
    h("h3", null, "Start from"),
    row(
      points.map(([name, point]) => button(name, () => startFrom(point))),
      button(rated().is_league ? "The league's own" : "Plain Elo", () => startFrom({})),
    ),
    declared.usual.map((name) => ruleField(/** @type {Field} */ (fieldOf(name)))),
    topics,
    state.files.length > 0 && tuning(),
  );
}
