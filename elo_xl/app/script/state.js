import { findOne } from "../../output/page/script/dom.js";

/** @type {Declaration} */
export const declared = JSON.parse(findOne("#declaration").textContent ?? "");

export function freshState() {
  return {
    /** @type {Upload[]} */
    files: [],
    /** @type {Namesake[]} Those that the user has yet to dismiss. */
    namesakes: [],
    /** @type {FormRules} */
    rules: {},
    /** @type {string[]} Rules from a starting point, which give way if they cannot act. */
    offered: [],
    view: "rate",
    evening: "pair",
    /**
     * The latest reply for each job, and for "page".
     * @type {Record<string, {version: number, reply: SoFar<Replies[keyof Replies]>} | undefined>}
     */
    replies: {},
    /** @type {{request: DownloadRequest, label: string}[]} */
    downloads: [],
    /** @type {SoFar<DownloadReply> | undefined} */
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

/** `version` grows with each change of files or rules, and a reply to an older one is stale. */
export const state = {
  ...freshState(),
  version: 0,
  /** @type {{label: string, share: number} | undefined} */
  busy: undefined,
  draw() {},
};

/**
 * Gives the latest reply about the log itself.
 * @returns {SoFar<RatingsReply>}
 */
export function rated() {
  return state.replies.rate?.reply ?? {};
}

/**
 * Gives the latest reply with a job's table.
 * @param {string} job
 * @returns {SoFar<TableReply>}
 */
export function tabled(job) {
  return state.replies[job]?.reply ?? {};
}

/** @returns {SoFar<TuningReply>} */
export function tuned() {
  return state.replies.tune?.reply ?? {};
}

/**
 * Gives the latest reply with the standings page.
 * @returns {SoFar<DownloadReply>}
 */
export function previewed() {
  return state.replies.page?.reply ?? {};
}

/** @param {string} key */
export function isStale(key) {
  return state.replies[key]?.version !== state.version;
}
