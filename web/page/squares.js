// Chess names, for labels and links.

export const MAX_SIZE = 32;
/** Of those that are made. A drawn puzzle may have any size. */
export const PUZZLE_SIZES = { least: 6, most: 16 };

/** @param {number} column */
export function file(column) {
  return (column >= 26 ? "a" : "") + String.fromCharCode(97 + (column % 26));
}

/**
 * The name of each square, row by row.
 * @param {number} n
 */
export function names(n) {
  return Array.from({ length: n * n }, (_, index) => file(index % n) + (n - Math.floor(index / n)));
}

/**
 * The number that stands beside a row, which the library counts from 1 at the top.
 * @param {number} row
 * @param {number} n
 */
export function rank(row, n) {
  return n + 1 - row;
}

export const rankOf = (/** @type {string} */ square) => square.replace(/\D+/, "");
export const fileOf = (/** @type {string} */ square) => square.replace(/\d+/, "");
