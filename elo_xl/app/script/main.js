import { findOne } from "../../output/page/script/dom.js";
import { openText, show, take } from "./actions.js";
import { button, h, resultFile, row, saveButton } from "./controls.js";
import { downloadCards, formatButtons } from "./downloads.js";
import { attendanceCard } from "./evening.js";
import { filesBar, PASTED, startScreen } from "./opening.js";
import { readingCard } from "./reading.js";
import { notes, outcome, problems } from "./results.js";
import { jobCard, rulesCard } from "./rules.js";
import { declared, isStale, previewed, rated, state } from "./state.js";
import { cancel, python } from "./work.js";

/** @type {WeakMap<object, string>} */
const previews = new WeakMap();

/**
 * @param {View} first
 * @param {View} second
 * @param {string} look
 */
function sideBySide(first, second, look = "") {
  return h("div", { class: `beside ${look}` }, h("div", null, first), h("div", null, second));
}

function ratingTable() {
  const next = row(
    saveButton("Download the standings page", "the page", resultFile("rate", ".html")),
  );
  return outcome("rate", rated().title ?? "The table", next);
}

function pagePreview() {
  const reply = previewed();
  if (reply.download && !previews.has(reply)) {
    // With no base of its own, a link within the frame would lead to this app.
    const text = new TextDecoder().decode(reply.download.data);
    previews.set(reply, text.replace("<head>", '<head><base href="about:srcdoc">'));
  }
  const frame = {
    title: "The standings page",
    sandbox: "allow-scripts allow-forms",
    srcdoc: previews.get(reply),
  };
  return h(
    "div",
    { class: "outcome", "aria-busy": isStale("page") },
    problems(reply),
    reply.download && [
      row(
        saveButton("Download this page", "the page", resultFile("rate", ".html")),
        h(
          "p",
          { class: "aside" },
          "Players will see just this. Its title and short names are under Rules.",
        ),
      ),
      notes((reply.notices ?? []).map(({ text }) => text)),
      h("iframe", frame),
    ],
  );
}

function eveningView() {
  const job = state.evening;
  const heading = job === "pair" ? "Who plays whom" : "The teams";
  return sideBySide(attendanceCard(), outcome(job, heading, formatButtons(job)), "controls-first");
}

/**
 * Draws a job's table and its buttons for downloading, beside its own rules if it has any.
 * @param {JobView} view
 */
function plainView({ job, heading, rules_heading }) {
  const table = outcome(job, heading, formatButtons(job));
  return rules_heading ? sideBySide(table, jobCard(rules_heading, job), "narrow") : table;
}

/** @type {Record<string, [label: string, draw: () => View]>} */
const VIEWS = {
  rate: ["Table", () => sideBySide(ratingTable(), readingCard())],
  rules: ["Rules", () => sideBySide(rulesCard(), ratingTable(), "controls-first")],
  page: ["Standings page", pagePreview],
  evening: ["Tonight", eveningView],
  ...Object.fromEntries(
    declared.job_views.map((view) => [view.job, [view.tab, () => plainView(view)]]),
  ),
  files: ["Download", () => [problems(rated()), downloadCards()]],
};

function failureCard() {
  const { text, details, canRetry } = state.failure ?? {};
  return h(
    "section",
    { class: "card refusal", role: "alert" },
    h("p", null, text),
    details &&
      h("details", null, h("summary", null, "What the program said"), h("pre", null, details)),
    row(button(canRetry ? "Try again" : "Close", () => show({}))),
  );
}

/** @param {SoFar<DownloadReply>} saved */
function savedCard({ download, refusal, warnings = [], notices = [] }) {
  const known = new Set(rated().warnings?.map(({ text }) => text));
  return h(
    "div",
    null,
    download &&
      h(
        "p",
        null,
        h("b", null, `Downloaded ${download.name}. `),
        "It is in your folder of downloads.",
      ),
    problems({ refusal, warnings: warnings.filter(({ text }) => !known.has(text)) }),
    notes(notices.map(({ text }) => text)),
    row(button("Close", () => show({}))),
  );
}

function statusBar() {
  const { busy, saved } = state;
  const label = python.isReady ? `${busy?.label}…` : "Starting, which takes a few seconds…";
  return h(
    "div",
    { class: "status", role: "status" },
    busy
      ? row(
          h("p", null, label),
          h("progress", {
            key: busy.share > 0,
            "aria-label": "Progress",
            ...(busy.share ? { value: busy.share } : {}),
          }),
          button("Cancel", cancel),
        )
      : saved && savedCard(saved),
  );
}

function app() {
  const tabs = Object.entries(VIEWS).map(([view, [label]]) =>
    button(label, () => show({ view }), {
      "aria-current": view === state.view ? "page" : undefined,
    }),
  );
  return [
    state.failure ? failureCard() : null,
    state.files.length
      ? h(
          "div",
          { key: "work" },
          filesBar(),
          h("nav", { class: "views", "aria-label": "What to do" }, tabs),
          h("div", { key: state.view }, VIEWS[state.view][1]()),
        )
      : h("div", { key: "start" }, startScreen()),
    statusBar(),
  ];
}

state.draw = () => {
  const focused = document.activeElement;
  preact.render(app(), findOne("#app"));
  // A control that has done its work is gone, and the keyboard must not start again from the top.
  if (!focused?.isConnected)
    findOne(".views [aria-current], [type=file]:not(.files *)").focus({ preventScroll: true });
};
findOne("#app").replaceChildren();
state.draw();
addEventListener("DOMContentLoaded", () => python.start());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length) event.preventDefault();
  take(files);
});
addEventListener("paste", (event) => {
  const text = /** @type {ClipboardEvent} */ (event).clipboardData?.getData("text/plain");
  const isTyping = /** @type {Element} */ (event.target).closest("input, textarea");
  if (text?.includes("\t") && !isTyping) openText(PASTED, text);
});
