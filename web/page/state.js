// Everything that the page shows follows from one state, which the link holds.

export const VIEWS = /** @type {const} */ (["play", "watch", "solutions", "check"]);
export const STRATEGIES = /** @type {const} */ (["rows", "squares", "fewest"]);
/** The move that clears the board. Every other move is a square, and places or removes its queen. */
export const RESET = "x";

export const FRESH = {
  view: /** @type {(typeof VIEWS)[number]} */ ("play"),
  n: 8,
  moves: /** @type {string[]} */ ([]),
  /** How many of the last moves are undone. */
  undone: 0,
  shading: true,
  warnings: true,
  hints: true,
  given: /** @type {string[]} */ ([]),
  strategy: /** @type {(typeof STRATEGIES)[number]} */ ("rows"),
  all: false,
  step: 0,
  speed: 2,
  tour: false,
  unique: false,
  page: 1,
  /** The number of the solution whose symmetries are shown, or 0. */
  picked: 0,
  text: "",
  /** Whether a paste is graded as a whole answer, or each board on its own. With neither, its shape decides. */
  whole: false,
  each: false,
  size: 0,
  format: "",
  embed: false,
  /** The first and the last step of a loop, or none. */
  loop: /** @type {number[]} */ ([]),
  /** Empty to follow the browser. */
  lang: "",
};

/** @typedef {typeof FRESH} State */

/** @type {State} */
export const state = { ...FRESH };

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onUpdate(listener) {
  listeners.push(listener);
}

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

/** The moves that stand. */
export function played() {
  return state.moves.slice(0, state.moves.length - state.undone);
}

/** The player's queens, in the order of their placing. */
export function queens() {
  /** @type {Set<string>} */
  const standing = new Set();
  for (const move of played()) {
    if (move === RESET) standing.clear();
    else if (!standing.delete(move)) standing.add(move);
  }
  return [...standing];
}
