// Questions to the library, which alone knows the rules.

/** @import { Questions } from "./facts.js" */
import { byId } from "./dom.js";
import { send } from "./transport.js";

export class OutOfTime extends Error {}

/**
 * @template {keyof Questions} K
 * @param {K} question
 * @param {Questions[K][0]} fields
 * @param {AbortSignal} [signal] Overtakes the question.
 * @returns {Promise<Questions[K][1]>}
 */
export async function ask(question, fields, signal) {
  signal?.throwIfAborted();
  const answer = JSON.parse(await send(JSON.stringify({ ask: question, ...fields }), signal));
  signal?.throwIfAborted();
  if (answer.error) throw answer.error === "out_of_time" ? new OutOfTime() : new Error(answer.detail);
  return answer;
}

/**
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T | null>}
 */
export function ifInTime(answer) {
  return answer.catch((error) => (error instanceof OutOfTime ? null : Promise.reject(error)));
}

let slow = 0;

/**
 * Shows that the page is working, if `work` takes long enough to notice.
 * @template T
 * @param {Promise<T>} work
 */
export async function showingWork(work) {
  let shown = false;
  const timer = setTimeout(() => {
    shown = true;
    byId("working").hidden = ++slow === 0;
  }, 150);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (shown) byId("working").hidden = --slow === 0;
  }
}

/** Work of which only the newest matters. */
export class Latest {
  #controller = new AbortController();

  /** Overtakes the work before, and returns the signal for the next. */
  start() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
