// The controls of the tab Tonight.

import { setRules, update } from "../actions.js";
import { declaration, latestRatings, state } from "../state.js";
import { button, card, checkboxes, foldedAway, h, row } from "./controls.js";
import { ruleAsList, ruleField } from "./fields.js";

const RULES_SET_BY_TICKS = ["present", "absent", "apart"];
const EVENING_JOB_LABELS = { pair: "Pairings", teams: "Even teams" };

/**
 * Gives the value of the rule apart for these names. With none, it is blank and the rule goes.
 * @param {string[]} names
 */
function apartValue(names) {
  return names.length > 0 ? names : "";
}

/**
 * States who is here. Whoever is not here is no longer kept apart.
 * @param {string[]} present
 */
function setPresent(present) {
  const stillApart = ruleAsList("apart").filter((name) => present.includes(name));
  setRules({ present, absent: "", apart: apartValue(stillApart) });
}

/** Gives the names of those who are here: as the user has ticked them, or else as usual. */
function presentNames() {
  if ("present" in state.rules) return ruleAsList("present");
  const players = latestRatings().players ?? [];
  return players.filter(([, isUsuallyHere]) => isUsuallyHere).map(([name]) => name);
}

/**
 * Gives the log's players and any newcomers, in alphabetical order.
 * @param {string[]} present
 */
function everyName(present) {
  const players = latestRatings().players ?? [];
  const namesInLog = players.map(([name]) => name);
  const names = new Set([...namesInLog, ...present]);
  return [...names].sort((a, b) => a.localeCompare(b));
}

/** Draws the choice between pairings and teams. */
function eveningJobButtons() {
  const buttons = Object.entries(EVENING_JOB_LABELS).map(([job, label]) => {
    const choose = () => update({ eveningJob: job });
    return button(label, choose, { "aria-pressed": state.eveningJob === job });
  });
  return row(buttons);
}

/**
 * Draws the form that adds a name to those who are here.
 * @param {string[]} present
 */
function newcomerForm(present) {
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const name = String(new FormData(form).get("name")).trim();
    if (name) {
      const withNewcomer = new Set([...present, name]);
      setPresent([...withNewcomer]);
    }
    form.reset();
  };
  const label = "A newcomer's name";
  const box = h("input", { type: "text", name: "name", "aria-label": label, placeholder: label });
  return h("form", { class: "row", onSubmit }, box, h("button", null, "Add"));
}

/** Draws the fields for the chosen job's rules, but for those that the ticks set. */
function eveningRuleFields() {
  return declaration.fields
    .filter(({ topic, jobs }) => topic === "evening" && jobs.includes(state.eveningJob))
    .filter(({ name }) => !RULES_SET_BY_TICKS.includes(name))
    .map(ruleField);
}

/**
 * Draws the ticks for those who must be in different teams.
 * @param {string[]} present
 */
function apartTicks(present) {
  const setApart = (/** @type {string[]} */ names) => setRules({ apart: apartValue(names) });
  const ticks = checkboxes("In different teams", present, ruleAsList("apart"), setApart);
  return foldedAway("Keep some apart, such as goalkeepers", ticks);
}

/** Draws the choice of pairings or teams, the ticks for who is here, and that job's rules. */
export function attendanceCard() {
  const present = presentNames();
  const everyone = everyName(present);
  const tickAll = button("Tick all", () => setPresent(everyone));
  const tickNone = button("Tick none", () => setPresent([]));
  return card(
    "Tonight",
    eveningJobButtons(),
    checkboxes(`Who is here: ${present.length}`, everyone, present, setPresent),
    row(tickAll, tickNone),
    newcomerForm(present),
    eveningRuleFields(),
    state.eveningJob === "teams" ? apartTicks(present) : null,
  );
}
