// A game is its moves, so Undo takes back a new size or a cleared board just as it does a queen.

/** @import { Board, Clues } from "./facts.js" */
/** @import { State } from "./state.js" */

/** @typedef {string | Board} Move A square places or removes its queen, and a board replaces the one before. */
/** @typedef {State["play"]} Game */

/**
 * @template M
 * @param {{ moves: M[], undone: number }} game
 */
export function played({ moves, undone }) {
  return moves.slice(0, moves.length - undone);
}

/**
 * The size, and the queens in the order of their placing.
 * @param {Game} game
 * @returns {Board}
 */
export function position(game) {
  let [n, standing] = [game.start, new Set(/** @type {string[]} */ ([]))];
  for (const move of played(game)) {
    if (typeof move !== "string") [n, standing] = [move.n, new Set(move.queens)];
    else if (!standing.delete(move)) standing.add(move);
  }
  return { n, queens: [...standing] };
}

/**
 * @template M
 * @param {{ moves: M[], undone: number }} game
 * @param {NoInfer<M>[]} moves
 */
export function after(game, ...moves) {
  return { moves: [...played(game), ...moves], undone: 0 };
}

/**
 * Each move of a drawing is the whole of it.
 * @param {State["draw"]} drawing
 * @returns {Clues}
 */
export function drawn(drawing) {
  return played(drawing).at(-1) ?? { n: 8, given: [], blocked: [] };
}

/** @param {Clues} clues */
export const hasClues = ({ given, blocked }) => given.length + blocked.length > 0;
