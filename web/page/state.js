// Everything that the page shows follows from one state, in which each view has a part of its own.

/** @import { Clues, Language, Level, Local, Strategy } from "./facts.js" */
/** @import { Move } from "./game.js" */

export const VIEWS = /** @type {const} */ ([
  "play",
  "puzzle",
  "draw",
  "watch",
  "local",
  "compare",
  "solutions",
  "check",
]);
/** In steps a second. */
export const SPEEDS = [1, 2, 4, 8, 20, 60, 250, 2000];

/** @typedef {(typeof VIEWS)[number]} ViewName */
/**
 * @typedef {object} Paste
 * @property {string} text
 * @property {boolean | null} whole Whether it should list every solution. With null, its shape decides.
 * @property {number} size Or 0.
 * @property {string} format Or empty.
 */

export const FRESH = {
  view: /** @type {ViewName} */ ("play"),
  /** Empty to follow the browser. */
  lang: "",
  embed: false,
  /** Whether the link could not be read. The next change clears this. */
  mangled: false,
  play: {
    /** The size before the first move. */
    start: 8,
    moves: /** @type {Move[]} */ ([]),
    /** How many of the last moves are undone. */
    undone: 0,
    shading: true,
    warnings: true,
    hints: true,
  },
  puzzle: {
    /** Without them, a puzzle is made from the size, the level and the seed. */
    clues: /** @type {Clues | null} */ (null),
    n: 8,
    level: /** @type {Level} */ ("medium"),
    /** Or 0 for today's. */
    seed: 0,
  },
  draw: { moves: /** @type {Clues[]} */ ([]), undone: 0 },
  watch: {
    n: 8,
    given: /** @type {string[]} */ ([]),
    blocked: /** @type {string[]} */ ([]),
    strategy: /** @type {Strategy} */ ("rows"),
    all: false,
    shading: true,
    speed: 2,
    step: 0,
    tour: false,
    /** The first and the last step of a loop, or none. */
    loop: /** @type {number[]} */ ([]),
    /** Empty for pseudocode. */
    code: /** @type {Language | ""} */ (""),
  },
  local: {
    n: 8,
    strategy: /** @type {Local} */ ("climb"),
    seed: 1,
    /** Rows without a queen get one from the seed. */
    start: /** @type {string[]} */ ([]),
    speed: 0,
    step: 0,
    tour: false,
    loop: /** @type {number[]} */ ([]),
  },
  /** Its `step` counts the stops of its walk. */
  compare: { n: 8, runs: 1000, seed: 1, step: 0, tour: false },
  solutions: {
    n: 8,
    unique: false,
    page: 1,
    /** The number of the solution whose symmetries are shown, or 0. */
    picked: 0,
  },
  check: {
    paste: /** @type {Paste} */ ({ text: "", whole: null, size: 0, format: "" }),
    /** Pastes that an example or a link has pushed aside, the latest first. */
    earlier: /** @type {Paste[]} */ ([]),
  },
};

/** @typedef {typeof FRESH} State */

/** @type {State} */
export const state = structuredClone(FRESH);

let draw = () => {};
let [isDrawing, isStale] = [false, false];

/** @param {() => void} listener */
export function onRedraw(listener) {
  draw = listener;
}

/** A change that is made while the page is drawn gets a drawing of its own afterwards. */
export function redraw() {
  isStale = true;
  if (isDrawing) return;
  isDrawing = true;
  try {
    while (isStale) {
      isStale = false;
      draw();
    }
  } finally {
    isDrawing = false;
  }
}

/** @param {Partial<State>} changes */
export function change(changes) {
  Object.assign(state, { mangled: false }, changes);
  redraw();
}

/**
 * Changes a view's part, and shows that view.
 * @template {ViewName} V
 * @param {V} view
 * @param {Partial<State[V]>} changes
 */
export function update(view, changes) {
  change({ view, [view]: { ...state[view], ...changes } });
}
