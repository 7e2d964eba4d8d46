import { setRules, show } from "./actions.js";
import { button, card, h, listIn, row, ruleField, ticks } from "./controls.js";
import { declared, rated, state } from "./state.js";

const TICKED = ["present", "absent", "apart"];
const EVENING_JOBS = { pair: "Pairings", teams: "Even teams" };

/** @param {string[]} present */
function setPresent(present) {
  const apart = listIn("apart").filter((name) => present.includes(name));
  setRules({ present, absent: "", apart: apart.length ? apart : "" });
}

/** @param {string[]} here */
function newcomerForm(here) {
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const name = String(new FormData(form).get("name")).trim();
    if (name) setPresent([...new Set([...here, name])]);
    form.reset();
  };
  const label = "A newcomer's name";
  const box = h("input", { type: "text", name: "name", "aria-label": label, placeholder: label });
  return h("form", { class: "row", onSubmit }, box, h("button", null, "Add"));
}

/** @param {string[]} here */
function apartTicks(here) {
  const setApart = (/** @type {string[]} */ apart) =>
    setRules({ apart: apart.length ? apart : "" });
  return h(
    "details",
    null,
    h("summary", null, "Keep some apart, such as goalkeepers"),
    ticks("In different teams", here, listIn("apart"), setApart),
  );
}

/** Draws the choice of pairings or teams, the ticks for who is here, and that job's rules. */
export function attendanceCard() {
  const players = rated().players ?? [];
  const usuallyHere = players.filter(([, isHere]) => isHere).map(([name]) => name);
  const here = "present" in state.rules ? listIn("present") : usuallyHere;
  const known = players.map(([name]) => name);
  const everyone = [...new Set([...known, ...here])].sort((a, b) => a.localeCompare(b));
  const jobButtons = Object.entries(EVENING_JOBS).map(([evening, label]) =>
    button(label, () => show({ evening }), { "aria-pressed": state.evening === evening }),
  );
  const fields = declared.fields.filter(
    ({ name, topic, jobs }) =>
      topic === "evening" && jobs.includes(state.evening) && !TICKED.includes(name),
  );
  return card(
    "Tonight",
    row(jobButtons),
    ticks(`Who is here: ${here.length}`, everyone, here, setPresent),
    row(
      button("Tick all", () => setPresent(everyone)),
      button("Tick none", () => setPresent([])),
    ),
    newcomerForm(here),
    fields.map(ruleField),
    state.evening === "teams" && apartTicks(here),
  );
}
