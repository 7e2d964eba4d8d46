import { findOne } from "../../output/page/script/dom.js";

/** @type {Declaration} The rules, jobs and examples, which Python wrote into the page. */
export const declaration = JSON.parse(findOne("#declaration").textContent ?? "");

/**
 * Gives the standing of a page that uses no set-up.
 * @param {SetupUse["wish"]} wish
 * @returns {SetupUse}
 */
export function noSetup(wish) {
  return { wish, id: "", rules: {}, made_from: "", likely: [] };
}

/** Gives the part of the state that starts afresh whenever other files are opened. */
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
    /** @type {FormRules} The rules of the starting point that was last taken. */
    startingPoint: {},
    /** The tab that is shown. */
    view: "rate",
    /** The job of the tab Tonight: "pair" or "teams". */
    eveningJob: "pair",
    /**
     * The latest reply for each job, and for "page".
     * @type {Record<string, {version: number, reply: SoFar<Replies[keyof Replies]>} | undefined>}
     */
    replies: {},
    /** @type {QueuedDownload[]} */
    queuedDownloads: [],
    /** @type {SoFar<DownloadReply> | undefined} Shown until the user does something else. */
    lastDownload: undefined,
    /** @type {LeagueWishes} */
    leagueWishes: {},
    wantsTuning: false,
    isExample: false,
    setupUse: noSetup("find"),
    /** Whether the set-up in use was made for this very log. */
    ownsSetup: false,
    isStorageRefused: false,
    /** @type {Failure | undefined} */
    failure: undefined,
  };
}

/** All that the app shows is drawn from this. */
export const state = {
  ...freshState(),
  /** Grows with each change of files or rules. A reply to an older version is stale. */
  version: 0,
  /** @type {Progress | undefined} What Python is doing, if anything. */
  busy: undefined,
  /** The cells that were last pasted. They stay in their box until others are. */
  pastedCells: "",
  /** Draws the app. main.js sets it, so that the actions need not import the views. */
  draw() {},
};

/**
 * Gives the latest reply about the log itself.
 * @returns {SoFar<RatingsReply>}
 */
export function latestRatings() {
  return state.replies.rate?.reply ?? {};
}

/**
 * Gives the latest reply with a job's table.
 * @param {string} job
 * @returns {SoFar<TableReply>}
 */
export function latestTable(job) {
  return state.replies[job]?.reply ?? {};
}

/**
 * Gives the latest reply with advice on the rules.
 * @returns {SoFar<TuningReply>}
 */
export function latestTuning() {
  return state.replies.tune?.reply ?? {};
}

/**
 * Gives the latest reply with the standings page.
 * @returns {SoFar<DownloadReply>}
 */
export function latestPage() {
  return state.replies.page?.reply ?? {};
}

/**
 * Tells whether the reply under a key is missing, or was for other files or rules.
 * @param {string} key
 */
export function isStale(key) {
  return state.replies[key]?.version !== state.version;
}

/** Tells whether the form holds any rule. */
export function hasRules() {
  return Object.keys(state.rules).length > 0;
}
