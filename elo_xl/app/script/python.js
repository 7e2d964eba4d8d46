import { findAll, findOne } from "../../output/page/script/dom.js";

/** Gives the packed files of Python and its packages, which the page holds, by their names. */
function packedParts() {
  const entries = findAll("[data-part]").map((part) => [part.dataset.part, part.textContent]);
  return Object.fromEntries(entries);
}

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
    const code = findOne("#worker").textContent ?? "";
    const address = `data:text/javascript,${encodeURIComponent(code)}`;
    const worker = new Worker(address, { type: "module" });
    worker.onerror = (event) => {
      this.stop(new Error(event.message || "The worker could not start."));
    };
    worker.onmessage = (event) => this.#receive(event.data);
    worker.postMessage({ parts: packedParts() });
    this.#worker = worker;
    return worker;
  }

  /**
   * Acts on a message from the worker.
   * @param {WorkerMessage} message
   */
  #receive({ isReady, failure, reply, progress }) {
    if (isReady) this.isReady = true;
    if (failure) this.stop(new Error(failure));
    else if (reply) this.#waiting?.resolve(reply);
    else this.onProgress(progress ?? { activity: "", share: 0 });
  }

  /**
   * Gives Python's reply. A request must wait until the one before it has its reply.
   * @template {AnyRequest} SomeRequest
   * @param {SomeRequest} request
   * @returns {Promise<Replies[SomeRequest["wants"]]>}
   */
  async ask(request) {
    if (document.readyState === "loading") {
      // The packed parts come last in the page, and may not be there yet.
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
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
