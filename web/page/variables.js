// The variables and the call stack of the solvers in `lessons`, just after a step. Rows and columns count from 0.

/** @import { Steps } from "./facts.js" */
import { names } from "./squares.js";

/**
 * @param {number} n
 * @param {Steps} stretch
 * @param {number} taken How many of its steps are taken.
 */
export function variablesAt(n, stretch, taken) {
  const { step, square, node = stretch.node } = stretch.steps[taken - 1] ?? {};
  const all = names(n);
  const columnOf = (/** @type {string} */ name) => all.indexOf(name) % n;
  /** @type {string[]} */
  const path = [];
  for (let at = stretch.nodes[node]; at.square; at = stretch.nodes[at.parent ?? 0]) path.unshift(at.square);
  const queens = path.map(columnOf);
  // A queen that has just been placed belongs to the running call, and the next one has not begun.
  const squares = step === "place" ? path : [...path, square];
  const stack = squares.map((name, row) => ({ row, column: name ? columnOf(name) : undefined, square: name }));
  const sets = {
    columns: queens,
    falling: queens.map((column, row) => row - column),
    rising: queens.map((column, row) => row + column),
  };
  const { row, column } = stack[stack.length - 1];
  const isChecked = column !== undefined && (step === "try" || step === "reject");
  const sought = isChecked ? { columns: column, falling: row - column, rising: row + column } : undefined;
  const found = stretch.steps.slice(0, taken).filter((it) => it.step === "solution").length;
  return { stack, queens, sets, sought, solutions: stretch.tally.solutions + found };
}
