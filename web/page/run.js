// One search, fetched a stretch at a time. It keeps a bookmark for each million steps.

/** @import { Board, Bookmark, Goal, Steps, Strategy, Tally } from "./facts.js" */
import { ask } from "./ask.js";

/** A stretch is two of these, so that the tree always has some history. */
const PAGE = 2000;

/** @typedef {Board & { strategy: Strategy, all: boolean }} Search */
/** @typedef {Steps & { from: number }} Stretch */

export class Run {
  /** @type {Bookmark[]} */
  #bookmarks = [{ step: 0, placed: [], tally: { tried: 0, placed: 0, removed: 0, solutions: 0 } }];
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
   * @param {AbortSignal} signal
   */
  async explore(goal, signal) {
    while (!this.total && this.furthest.step < goal) await this.#seek(this.furthest, null, 0, signal);
  }

  /**
   * The stretch that starts at `wanted`, or the last one if the search ends sooner.
   * @param {number} wanted
   * @param {AbortSignal} signal
   * @returns {Promise<Stretch>}
   */
  async fetch(wanted, signal) {
    await this.explore(wanted, signal);
    const from = Math.min(wanted, start(this.total?.end ?? Infinity));
    const question = { ...this.search, bookmark: this.#before(from), from, to: from + 2 * PAGE };
    return { ...(await ask("steps", question, signal)), from };
  }

  /**
   * The first step of a kind after step `after`, or else the last step.
   * @param {Goal} until
   * @param {number} after
   * @param {AbortSignal} signal
   */
  async find(until, after, signal) {
    for (let bookmark = this.#before(after); ;) {
      const answer = await this.#seek(bookmark, until, after, signal);
      if ("bookmark" in answer) bookmark = answer.bookmark;
      else return "found" in answer ? answer.found : answer.end;
    }
  }

  /**
   * @param {Bookmark} bookmark
   * @param {Goal | null} until
   * @param {number} after
   * @param {AbortSignal} signal
   */
  async #seek(bookmark, until, after, signal) {
    const answer = await ask("seek", { ...this.search, bookmark, until, after }, signal);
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
export function start(step) {
  return Math.max(0, Math.ceil(step / PAGE) - 2) * PAGE;
}
