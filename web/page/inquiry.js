// The one life cycle of a request: working, then answered or failed. A view asks afresh each time that it is drawn,
// and is only ever given the answer to that very question. Work that no drawing asks for is dropped.

/** @import { Questions } from "./facts.js" */
import { OutOfTime, ask } from "./ask.js";
import { redraw } from "./state.js";

/** Most answers come within this time, in which a view may keep its last picture so as not to flicker. */
const MOMENT = 150;
const RETRY = 1500;

/**
 * @template T
 * @typedef {{ phase: "answered", answer: T, isDue?: undefined, why?: undefined }
 *   | { phase: "working", answer?: undefined, isDue: boolean, why: "working" }
 *   | { phase: "failed", answer?: undefined, isDue?: undefined, why: "too_hard" | "unanswered" }} Status
 * `isDue` holds for the first moment of the work. `why` is the message for a missing answer.
 */

/** @type {Set<{ drop(): void, status: Status<unknown>, isQuiet: boolean }>} */
let asked = new Set();

/** @template Q, T */
export class Inquiry {
  /** @type {Status<T>} */
  status = { phase: "working", isDue: true, why: "working" };
  #key = "";
  #controller = new AbortController();
  #moment = 0;
  #work;

  /**
   * @param {(question: Q, signal: AbortSignal) => Promise<T>} work
   * @param {{ isQuiet?: boolean }} options Nobody waits for quiet work.
   */
  constructor(work, { isQuiet = false } = {}) {
    this.#work = work;
    this.isQuiet = isQuiet;
  }

  /** @param {Q} question */
  about(question) {
    asked.add(this);
    const key = JSON.stringify(question);
    if (key === this.#key) return this.status;
    // Questions that overtake each other share one moment, or typing would keep an old verdict on show.
    if (!this.#key || this.status.phase === "answered") {
      this.status = { phase: "working", isDue: true, why: "working" };
      this.#moment = setTimeout(() => this.#become({ phase: "working", isDue: false, why: "working" }), MOMENT);
    } else if (this.status.why === "too_hard") this.status = { phase: "working", isDue: false, why: "working" };
    this.#key = key;
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#attempt(question, this.#controller.signal);
    return this.status;
  }

  /** An answer stays true, so it is kept. */
  drop() {
    if (this.status.phase === "answered") return;
    clearTimeout(this.#moment);
    this.#controller.abort();
    this.#key = "";
  }

  /**
   * @param {Q} question
   * @param {AbortSignal} signal
   */
  #attempt(question, signal) {
    this.#work(question, signal).then(
      (answer) => signal.aborted || this.#become({ phase: "answered", answer }),
      (error) => {
        if (signal.aborted) return;
        const why = error instanceof OutOfTime ? "too_hard" : "unanswered";
        if (why === "unanswered") setTimeout(() => signal.aborted || this.#attempt(question, signal), RETRY);
        this.#become({ phase: "failed", why });
      },
    );
  }

  /** @param {Status<T>} status */
  #become(status) {
    clearTimeout(this.#moment);
    this.status = status;
    redraw();
  }
}

/**
 * An inquiry that is one question to the library.
 * @template {keyof Questions} K
 * @param {K} name
 * @returns {Inquiry<Questions[K][0], Questions[K][1]>}
 */
export function inquiry(name) {
  return new Inquiry((question, signal) => ask(name, question, signal));
}

/**
 * Draws a view, and tells how its inquiries stand.
 * @param {() => void} draw
 */
export function inquiring(draw) {
  const before = asked;
  asked = new Set();
  draw();
  for (const inquiry of before) if (!asked.has(inquiry)) inquiry.drop();
  return {
    isSlow: [...asked].some(({ status, isQuiet }) => status.isDue === false && !isQuiet),
    isUnanswered: [...asked].some(({ status }) => status.why === "unanswered"),
  };
}
