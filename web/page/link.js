// The state as a link's fragment. Links outlive releases: `docs/teaching.md` specifies them, and keys may
// be added but never changed.

/** @import { State } from "./state.js" */
import { MAX_SIZE, names } from "./squares.js";
import { FRESH, RESET, STRATEGIES, VIEWS } from "./state.js";

/** A longer paste stays out of the link, which would be too long to send. */
const MAX_TEXT = 2000;
const MAX_MOVES = 10_000;
export const MAX_STEP = 1e12;
export const SPEEDS = [1, 2, 4, 8, 20, 60, 250, 2000];

/** @param {State} state */
export function fragment(state) {
  const fields = new URLSearchParams({ v: "1" });
  for (const [key, fresh] of Object.entries(FRESH)) {
    const value = state[/** @type {keyof State} */ (key)];
    const text = Array.isArray(value) ? value.join(".") : String(typeof value === "boolean" ? +value : value);
    if (String(value) !== String(fresh) && (key !== "text" || text.length <= MAX_TEXT)) fields.set(key, text);
  }
  return `#${fields}`;
}

/**
 * The state of a fragment, or null if it is mangled.
 * @param {string} hash
 * @returns {State | null}
 */
export function parse(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  let sound = hash.length <= 1 || (fields.get("v") ?? (fields.has("n") ? "1" : "")) === "1";
  /** @type {Record<string, unknown>} */
  const values = {};
  const whole = (/** @type {string} */ text) => (/^\d+$/.test(text) ? Number(text) : NaN);
  for (const [key, fresh] of Object.entries(FRESH)) {
    const text = fields.get(key);
    if (text === null) continue;
    if (key === "loop") values[key] = text.split(".").map(whole);
    else if (Array.isArray(fresh)) values[key] = text ? text.toLowerCase().split(/[., ]/) : [];
    else if (typeof fresh === "number") values[key] = whole(text);
    else if (typeof fresh === "boolean") values[key] = text === "1";
    else values[key] = text;
    sound &&= typeof fresh !== "boolean" || text === "0" || text === "1";
  }
  const state = { ...FRESH, ...values };
  return sound && isSound(state) ? state : null;
}

/** @param {State} state */
function isSound(state) {
  if (!(state.n >= 1 && state.n <= MAX_SIZE)) return false;
  const squares = new Set(names(state.n));
  const [first = 0, last = 1, ...more] = state.loop;
  return (
    VIEWS.includes(state.view) &&
    STRATEGIES.includes(state.strategy) &&
    state.moves.length <= MAX_MOVES &&
    state.moves.every((move) => move === RESET || squares.has(move)) &&
    state.undone <= state.moves.length &&
    state.given.length <= squares.size &&
    state.given.every((square) => squares.has(square)) &&
    state.step <= MAX_STEP &&
    state.speed < SPEEDS.length &&
    state.page >= 1 &&
    Math.max(state.page, state.picked) <= 1e6 &&
    state.size <= MAX_SIZE &&
    /^(board|(columns|pairs)0?|)$/.test(state.format) &&
    /^[a-z]{0,3}$/.test(state.lang) &&
    state.loop.length !== 1 &&
    first < last &&
    last <= MAX_STEP &&
    more.length === 0
  );
}
