// The link format, which `docs/page.md` specifies. Links outlive releases, so their keys, defaults and limits
// stand here apart from the state's. Keys and values may be added, but never changed.

/** @import { State } from "./state.js" */
import { drawn, hasClues, position } from "./game.js";
import { PUZZLE_SIZES, names } from "./squares.js";
import { BACKTRACKING, LOCAL } from "./strategies.js";

/** A longer paste stays out of the link, which would be too long to send. */
export const MAX_TEXT = 2000;
export const MAX_STEP = 1e12;
export const MAX_SEED = 1e15;
/** The move that clears the board. */
const CLEAR = "x";

/**
 * A key's default, and how to read it. A value that does not fit reads as undefined.
 * @template T
 * @typedef {{ usual: T, read: (text: string) => T | undefined }} Key
 */

/** @type {(usual: number, least: number, most: number) => Key<number>} */
const whole = (usual, least, most) => ({
  usual,
  read: (text) => (/^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined),
});

/** @type {(usual: boolean) => Key<boolean>} */
const flag = (usual) => ({ usual, read: (text) => (/^[01]$/.test(text) ? text === "1" : undefined) });

/** @type {<const T extends string>(...choices: T[]) => Key<T>} */
const oneOf = (...choices) => ({ usual: choices[0], read: (text) => choices.find((choice) => choice === text) });

/** @type {(pattern: RegExp) => Key<string>} */
const matching = (pattern) => ({ usual: "", read: (text) => (pattern.test(text) ? text : undefined) });

/** @type {Key<string[]>} */
const list = { usual: [], read: (text) => (text ? text.toLowerCase().split(/[., ]/) : []) };

/** @type {Key<number[]>} */
const range = {
  usual: [],
  read(text) {
    const [first, last, ...more] = text.split(".").map(whole(0, 0, MAX_STEP).read);
    return first !== undefined && last !== undefined && first < last && !more.length ? [first, last] : undefined;
  },
};

/** In the order of writing. `text` is never last, since the end of a link may gain or lose a full stop. */
const KEYS = {
  text: matching(/^/),
  view: oneOf("play", "watch", "solutions", "check", "puzzle", "draw", "local", "compare"),
  n: whole(8, 1, 32),
  moves: list,
  undone: whole(0, 0, 10_000),
  shading: flag(true),
  warnings: flag(true),
  hints: flag(true),
  given: list,
  blocked: list,
  level: oneOf("medium", "easy", "hard"),
  strategy: oneOf("rows", "squares", "fewest", "forward", "climb", "sideways", "conflicts", "anneal"),
  code: oneOf("", "python", "java", "cpp", "javascript", "rust"),
  seed: whole(1, 0, MAX_SEED),
  start: list,
  pace: whole(0, 0, 7),
  runs: oneOf("1000", "100", "10000"),
  all: flag(false),
  step: whole(0, 0, MAX_STEP),
  speed: whole(2, 0, 7),
  tour: flag(false),
  unique: flag(false),
  page: whole(1, 1, 1e6),
  picked: whole(0, 0, 1e6),
  whole: flag(false),
  each: flag(false),
  size: whole(0, 0, 32),
  format: matching(/^(board|(columns|pairs)0?|)$/),
  embed: flag(false),
  loop: range,
  lang: matching(/^[a-z]{0,3}$/),
};

/** @typedef {{ [K in keyof typeof KEYS]: (typeof KEYS)[K]["usual"] }} Link */

/**
 * The fragment for what is on show, and for nothing else.
 * @param {State} state
 */
export function encode(state) {
  /** @type {Record<string, unknown>} */
  const link = { view: state.view, embed: state.embed, ...shown(state) };
  const fields = new URLSearchParams({ v: "1" });
  for (const [key, { usual }] of Object.entries(KEYS)) {
    const value = link[key] ?? usual;
    if (String(value) === String(usual)) continue;
    fields.set(key, Array.isArray(value) ? value.join(".") : String(typeof value === "boolean" ? +value : value));
  }
  return `#${fields}`;
}

/**
 * @param {State} state
 * @returns {Partial<Link>}
 */
function shown({ view, play, puzzle, draw, watch, local, compare, solutions, check: { paste } }) {
  switch (view) {
    case "play": {
      const { n, queens } = position(play);
      return { n, moves: queens, shading: play.shading, warnings: play.warnings, hints: play.hints };
    }
    case "puzzle":
      // Never the seed, from which `queens puzzle --answers` would give the answer.
      return puzzle.clues ?? { n: puzzle.n, level: puzzle.level };
    case "draw":
      return drawn(draw);
    case "watch":
      return watch;
    case "local":
      return { ...local, speed: undefined, pace: local.speed };
    case "compare":
      return { ...compare, runs: KEYS.runs.read(String(compare.runs)) };
    case "solutions":
      return { n: solutions.n, unique: solutions.unique, page: solutions.page, picked: solutions.picked };
    case "check": {
      const text = paste.text.length <= MAX_TEXT ? paste.text : "";
      return { text, whole: paste.whole === true, each: paste.whole === false, size: paste.size, format: paste.format };
    }
  }
}

/**
 * The state of a fragment, or null if it is mangled. Its size serves every view.
 * @param {string} hash
 * @returns {State | null}
 */
export function decode(hash) {
  const link = read(hash);
  if (!link || !fitsItsBoard(link)) return null;
  const { n, undone, shading, warnings, hints, level, strategy, code, seed, start, all, speed } = link;
  const local = LOCAL.find((name) => name === strategy);
  const view = link.view === "watch" && local ? "local" : link.view;
  // Only the search that is shown takes the link's steps. Released links give them to Watch from any view.
  const steps = (/** @type {string} */ owner) => {
    const isOwn = owner === (view === "local" || view === "compare" ? view : "watch");
    return isOwn ? { step: link.step, tour: link.tour, loop: link.loop } : { step: 0, tour: false, loop: [] };
  };
  const clues = { n, given: [...new Set(link.given)], blocked: [...new Set(link.blocked)] };
  const isDaily = view === "puzzle" && !hasClues(clues);
  if (isDaily && (n < PUZZLE_SIZES.least || n > PUZZLE_SIZES.most)) return null;
  // Watch would give a puzzle's answer away.
  const { given, blocked } = view === "puzzle" || view === "draw" ? { given: [], blocked: [] } : link;
  const moves = link.moves.map((move) => (move === CLEAR ? { n, queens: [] } : move));
  const paste = {
    text: link.text,
    whole: link.whole || (link.each ? false : null),
    size: link.size,
    format: link.format,
  };
  return {
    view,
    lang: link.lang,
    embed: link.embed,
    mangled: false,
    play: { start: n, moves, undone, shading, warnings, hints },
    puzzle: { clues: view === "puzzle" && !isDaily ? clues : null, n: isDaily ? n : 8, level, seed: 0 },
    draw: { moves: view === "draw" ? [clues] : [], undone: 0 },
    watch: {
      n,
      given,
      blocked,
      strategy: BACKTRACKING.find((name) => name === strategy) ?? "rows",
      all,
      shading,
      speed,
      ...steps("watch"),
      code,
    },
    local: { n, strategy: local ?? "climb", seed, start, speed: link.pace, ...steps("local") },
    compare: { n, runs: Number(link.runs), seed, step: steps("compare").step, tour: steps("compare").tour },
    solutions: { n, unique: link.unique, page: link.page, picked: link.picked },
    check: { paste, earlier: [] },
  };
}

/**
 * A link may have been copied from HTML, or with the end of its sentence.
 * @param {string} hash
 * @returns {Link | null}
 */
function read(hash) {
  const pairs = [...new URLSearchParams(hash.slice(1).replace(/&(amp;)+/g, "&"))];
  const last = pairs.at(-1);
  if (last && last[0] !== "text") last[1] = last[1].replace(/[\p{P}>\s]{1,9}$/u, "");
  const fields = new URLSearchParams(pairs);
  if (last && (fields.get("v") ?? (fields.has("n") ? "1" : "")) !== "1") return null;
  const values = Object.entries(KEYS).map(([key, { usual, read }]) => {
    const text = fields.get(key);
    return [key, text === null ? usual : read(text)];
  });
  return values.some(([, value]) => value === undefined) ? null : Object.fromEntries(values);
}

/** @param {Link} link */
function fitsItsBoard({ n, moves, undone, given, blocked, start }) {
  const squares = new Set(names(n));
  return (
    moves.length <= 10_000 &&
    moves.every((move) => move === CLEAR || squares.has(move)) &&
    undone <= moves.length &&
    [given, blocked, start].every((list) => list.length <= squares.size && list.every((square) => squares.has(square)))
  );
}
