// One search, fetched a stretch at a time. It keeps one stretch, and a bookmark for each million steps.

/** @import { Bookmark, Search, Steps, Tally } from "./facts.js" */
import { ask } from "./ask.js";

/** A stretch is two of these, so that the tree always has some history. */
const PAGE = 2000;

/** @typedef {Steps & { from: number }} Stretch */

export class Run {
  /** @type {Bookmark[]} */
  #bookmarks = [{ step: 0, placed: [], tally: { tried: 0, placed: 0, removed: 0, solutions: 0 } }];
  /** @type {Stretch | null} */
  #stretch = null;
  /**
   * The last step and the final counters, once they are known.
   * @type {{ end: number, tally: Tally } | null}
   */
  total = null;

  /** @param {Search} search */
  constructor(search) {
    this.search = search;
  }

  get furthest() {
    return this.#bookmarks[this.#bookmarks.length - 1];
  }

  /**
   * Runs on until step `goal` or the end.
   * @param {number} goal
   * @param {AbortSignal} [signal]
   */
  async explore(goal, signal) {
    while (!this.total && this.furthest.step < goal) await this.#seek({ bookmark: this.furthest }, signal);
  }

  /**
   * The stretch around `step`, if it is at hand.
   * @param {number} step
   */
  cached(step) {
    return this.#stretch?.from === start(step) ? this.#stretch : null;
  }

  /**
   * Fetches the stretch around `step`, or around the last step if that comes sooner.
   * @param {number} step
   * @param {AbortSignal} signal
   */
  async fetch(step, signal) {
    await this.explore(start(step), signal);
    const from = start(Math.min(step, this.total?.end ?? step));
    const steps = await ask("steps", this.request(from, from + 2 * PAGE), signal);
    return (this.#stretch = { ...steps, from });
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  request(from, to) {
    return { ...this.search, bookmark: this.#before(from), from, to };
  }

  /**
   * The first step of a kind after step `after`, or else the last step.
   * @param {"remove" | "solution"} until
   * @param {number} after
   * @param {AbortSignal} signal
   */
  async find(until, after, signal) {
    const stretch = this.cached(after);
    const near = stretch?.steps.findIndex(({ step }, index) => step === until && stretch.from + index >= after) ?? -1;
    if (stretch && near >= 0) return stretch.from + near + 1;
    for (let bookmark = this.#before(after); ;) {
      const answer = await this.#seek({ bookmark, until, after }, signal);
      if ("bookmark" in answer) bookmark = answer.bookmark;
      else return "found" in answer ? answer.found : answer.end;
    }
  }

  /**
   * @param {{ bookmark: Bookmark, until?: "remove" | "solution", after?: number }} fields
   * @param {AbortSignal} [signal]
   */
  async #seek(fields, signal) {
    const answer = await ask("seek", { ...this.search, ...fields }, signal);
    if ("end" in answer) this.total = answer;
    if ("bookmark" in answer && answer.bookmark.step > this.furthest.step) this.#bookmarks.push(answer.bookmark);
    return answer;
  }

  /** @param {number} step */
  #before(step) {
    return this.#bookmarks.findLast((bookmark) => bookmark.step <= step) ?? this.#bookmarks[0];
  }
}

/**
 * Where the stretch that shows `step` starts.
 * @param {number} step
 */
function start(step) {
  return Math.max(0, Math.ceil(step / PAGE) - 2) * PAGE;
}
