import { findAll, findOne } from "../../output/page/script/dom.js";

/** Python in its worker. It keeps nothing between requests, so it can be ended at any time. */
export class Python {
  isReady = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (reply: any) => void, reject: (error: Error) => void} | undefined} */
  #waiting;

  /** @param {(progress: {activity: string, share: number}) => void} onProgress */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  /** Gives the worker, and starts it if there is none. */
  start() {
    if (this.#worker) return this.#worker;
    const code = `data:text/javascript,${encodeURIComponent(findOne("#worker").textContent ?? "")}`;
    const worker = new Worker(code, { type: "module" });
    worker.onerror = (event) =>
      this.stop(new Error(event.message || "The worker could not start."));
    worker.onmessage = ({ data }) => {
      this.isReady ||= Boolean(data.isReady);
      if (data.failure) this.stop(new Error(data.failure));
      else if (data.reply) this.#waiting?.resolve(data.reply);
      else this.onProgress(data.progress ?? { activity: "", share: 0 });
    };
    const parts = findAll("[data-part]").map((part) => [part.dataset.part, part.textContent]);
    worker.postMessage({ parts: Object.fromEntries(parts) });
    this.#worker = worker;
    return worker;
  }

  /**
   * Gives Python's reply. A request must wait until the one before it has its reply.
   * @template {AnyRequest} SomeRequest
   * @param {SomeRequest} request
   * @returns {Promise<Replies[SomeRequest["wants"]]>}
   */
  async ask(request) {
    if (document.readyState === "loading") {
      await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
    }
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.start().postMessage(request);
    });
  }

  /**
   * Ends the worker, and fails the request that waits. The next request starts a fresh worker.
   * @param {Error} reason
   */
  stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.isReady = false;
    this.#waiting?.reject(reason);
  }
}
