import { one } from "../../page/script/dom.js";

/** @type {Declaration} */
export const declared = JSON.parse(one("#declaration").textContent ?? "");

export function freshState() {
  return {
    /** @type {Upload[]} */
    files: [],
    /** @type {Namesake[]} Those that the user has yet to dismiss. */
    namesakes: [],
    /** @type {Given} */
    rules: {},
    /** @type {string[]} Rules from a starting point, which give way if they cannot act. */
    offered: [],
    view: "rate",
    evening: "pair",
    /** @type {Record<string, {version: number, answer: Answer} | undefined>} */
    answers: {},
    /** @type {{asked: Asked, label: string}[]} */
    downloads: [],
    /** @type {Answer | undefined} */
    saved: undefined,
    /** @type {LeagueWishes} */
    league: {},
    wantsTuning: false,
    isNew: true,
    isExample: false,
    /** @type {Remembered | undefined} With the rules that were taken from it. */
    recalled: undefined,
    memoryId: Date.now(),
    /** @type {{text: string, details?: string, canRetry?: boolean} | undefined} */
    failure: undefined,
  };
}

/** `version` grows with each change of files or rules, and an answer to an older one is stale. */
export const state = {
  ...freshState(),
  version: 0,
  /** @type {{label: string, share: number} | undefined} */
  busy: undefined,
  draw() {},
};

/** The latest word on the log itself. */
export function rated() {
  return state.answers.rate?.answer ?? {};
}

/** @param {string} key */
export function isStale(key) {
  return state.answers[key]?.version !== state.version;
}
