// How far the player has come with each puzzle. It is kept under the puzzle's clues, however they were reached.

/** @import { Clues, Level } from "./facts.js" */
import { played } from "./game.js";
import { forget, recall, remember, rememberedNames } from "./storage.js";

const MAX_KEPT = 100;

/** @typedef {"Q" | "x" | ""} Mark A queen, a cross, or neither. */
/**
 * @typedef {object} Progress
 * @property {Clues} clues
 * @property {string} day The date of a daily puzzle, or empty.
 * @property {Level | null} level
 * @property {Record<string, Mark>[]} moves
 * @property {number} undone
 * @property {number} seconds
 * @property {number} hints
 * @property {boolean} solved
 * @property {number} opened When it was last chosen.
 */

/** @param {Clues} clues */
export const nameOf = ({ n, given, blocked }) => `puzzle ${n} ${[...given].sort()} ${[...blocked].sort()}`;

/**
 * @param {Clues} clues
 * @returns {Progress}
 */
export function progressOn(clues) {
  const fresh = { day: "", level: null, moves: [], undone: 0, seconds: 0, hints: 0, solved: false, opened: 0 };
  return { ...fresh, .../** @type {Partial<Progress>} */ (recall(nameOf(clues))), clues };
}

/**
 * @param {Clues} clues
 * @param {Partial<Progress>} changes
 */
export function record(clues, changes) {
  const before = progressOn(clues);
  const now = { ...before, ...changes };
  if (JSON.stringify(now) !== JSON.stringify(before)) remember(nameOf(clues), now);
}

/** The latest first. */
export function history() {
  const kept = rememberedNames().filter((name) => name.startsWith("puzzle "));
  return kept.map((name) => /** @type {Progress} */ (recall(name))).sort((one, other) => other.opened - one.opened);
}

/**
 * Where too many are kept, it drops first those that were never begun, and then the oldest.
 * @param {Clues} clues
 */
export function recordOpening(clues) {
  record(clues, { opened: Date.now() });
  const [, ...others] = history();
  const worth = (/** @type {Progress} */ { moves }) => Math.sign(moves.length);
  for (const old of others.sort((one, other) => worth(other) - worth(one)).slice(MAX_KEPT)) forget(nameOf(old.clues));
}

/**
 * The player's queens and crosses, in the order of their making.
 * @param {Progress} progress
 */
export function marksOf(progress) {
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  for (const [square, mark] of played(progress).flatMap(Object.entries)) {
    marks.delete(square);
    if (mark) marks.set(square, mark);
  }
  return marks;
}

/** @type {(marks: Map<string, Mark>, mark: Mark) => string[]} */
export const marked = (marks, mark) => [...marks.keys()].filter((square) => marks.get(square) === mark);
