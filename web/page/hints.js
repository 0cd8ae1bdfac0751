// A hint in stages: where to look, the reason, and only then the move.

/** @import { Hint, NamedDeduction, NamedLane } from "./facts.js" */
/** @import { Drawing } from "./picture.js" */
/** @import { Mark } from "./progress.js" */
import { fileOf, names, rankOf } from "./squares.js";
import { t } from "./words.js";

/**
 * @typedef {object} Stage
 * @property {string} text
 * @property {Partial<Drawing>} drawing
 * @property {string} button What the next press does.
 * @property {Record<string, Mark>} [move] It is made by that press.
 */

/**
 * @param {Hint} hint
 * @param {number} n
 * @returns {Stage[]}
 */
export function stagesOf(hint, n) {
  switch (hint.kind) {
    case "step":
      return reasoned(hint.step, hint.attacks, n);
    case "mistake": {
      const { square, is_queen } = hint.entry;
      const text = t(is_queen ? "wrong_queen" : "wrong_cross", { square });
      return [{ text, drawing: { notes: { [square]: "wrong" } }, button: t("hint_mend"), move: { [square]: "" } }];
    }
    case "guess": {
      const { square } = hint;
      const text = t("guess_square", { square });
      return [
        { text: t("guess_needed"), drawing: {}, button: t("hint_show") },
        { text, drawing: { notes: { [square]: "hint" } }, button: t("hint_do"), move: { [square]: "Q" } },
      ];
    }
    default:
      return [{ text: t(hint.kind === "finished" ? "solved" : "solutions_none"), drawing: {}, button: t("hint") }];
  }
}

/**
 * @param {NamedDeduction} step
 * @param {[string, string][]} attacks
 * @param {number} n
 * @returns {Stage[]}
 */
function reasoned({ rule, square, forced, line }, attacks, n) {
  const lane = names(n).filter((name) => ("row" in line ? rankOf(name) === line.row : fileOf(name) === line.column));
  const chain = forced.map((next) => t("forced_queen", { square: next.square, line: lineName(next.line) }));
  const facts = { square, line: lineName(line), chain: chain.join(t("forced_then")) };
  // In Chinese a column's letter has a space before it, which is not wanted at the start of a clause.
  const reason = t(`reason_${rule}`, facts).replace(/(^|，) /g, "$1");
  const supposed = rule === "easy" ? [] : [square, ...forced.map((next) => next.square)];
  return [
    { text: t(`look_${rule}`, facts), drawing: { lane, shading: true }, button: t("hint_why") },
    {
      // A sentence may start with "row", but a column's own letter stays small.
      text: reason.replace(/^\p{L}{2}/u, ([first, second]) => first.toUpperCase() + second),
      drawing: { lane, shading: true, supposed, lines: attacks, notes: { [square]: "hint" } },
      button: t("hint_do"),
      move: { [square]: rule === "easy" ? "Q" : "x" },
    },
  ];
}

/** @param {NamedLane} line */
const lineName = (line) =>
  "row" in line ? t("line_row", { name: line.row }) : t("line_column", { name: line.column });
