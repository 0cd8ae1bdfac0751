// What the page knows of each strategy, beside its messages. The views only look it up here.

/** @import { Contender, Local, Strategy } from "./facts.js" */

/**
 * @typedef {object} Lesson
 * @property {boolean} [hasCode] Whether the files in `lessons` take its steps.
 * @property {boolean} [looksAhead] Whether it counts the squares that other rows have left.
 * @property {["start" | import("./facts.js").StepKind, import("./words.js").Key, number][]} lines Its pseudocode: the
 *   step that each line takes, its text and its indent.
 */

/** @type {(tries: import("./words.js").Key) => Lesson["lines"]} */
const backtracking = (tries) => [
  ["start", "code_start", 0],
  ["solution", "code_solution", 1],
  ["try", tries, 1],
  ["reject", "code_reject", 2],
  ["place", "code_place", 2],
  ["remove", "code_remove", 2],
  ["dead_end", "code_dead_end", 1],
];

/** @type {Record<Strategy, Lesson>} */
export const LESSONS = {
  rows: { hasCode: true, lines: backtracking("code_try_rows") },
  squares: { lines: backtracking("code_try_squares") },
  fewest: { looksAhead: true, lines: backtracking("code_try_fewest") },
  forward: {
    looksAhead: true,
    lines: [
      ["start", "code_start", 0],
      ["solution", "code_solution", 1],
      ["dead_end", "code_wiped_out", 1],
      ["try", "code_try_forward", 1],
      ["place", "code_strike", 2],
      ["remove", "code_restore", 2],
    ],
  },
};

export const BACKTRACKING = /** @type {Strategy[]} */ (Object.keys(LESSONS));
/** @type {Local[]} */
export const LOCAL = ["climb", "sideways", "conflicts", "anneal"];
/** @type {Contender[]} */
export const CONTENDERS = ["squares", "rows", "forward", "fewest", ...LOCAL];
