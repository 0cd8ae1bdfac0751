// The view in which a teacher draws a puzzle.

/** @import { Appraisal, Clues } from "./facts.js" */
/** @import { Figure } from "./save.js" */
import { Board } from "./board.js";
import { byId, enable, onClick, say } from "./dom.js";
import { after, drawn, hasClues, played } from "./game.js";
import { inquiry } from "./inquiry.js";
import { bare, withFaults } from "./picture.js";
import { names } from "./squares.js";
import { change, redraw, state, update } from "./state.js";
import { followStrokes } from "./strokes.js";
import { watchFrom } from "./watch.js";
import { firstFault, t } from "./words.js";

const board = new Board(byId("draw-board"), pick);
const [verdicts, appraisals] = [inquiry("board"), inquiry("appraise")];
/** Whether a click blocks a square. */
let isBlocking = false;
/** @type {object | undefined} */
let lastStroke;

/** @param {Clues} clues */
const move = (clues) => update("draw", after(state.draw, clues));

export const size = () => drawn(state.draw).n;
export const resize = (/** @type {number} */ n) => move({ n, given: [], blocked: [] });

/**
 * @param {Clues} clues
 * @param {string[]} squares
 * @param {"given" | "blocked" | undefined} kind Without one, they are cleared.
 * @returns {Clues}
 */
function painted(clues, squares, kind) {
  const listed = (/** @type {"given" | "blocked"} */ list) =>
    names(clues.n).filter((name) => (squares.includes(name) ? list === kind : clues[list].includes(name)));
  return { n: clues.n, given: listed("given"), blocked: listed("blocked") };
}

/** @param {string} square */
function pick(square) {
  const [clues, kind] = [drawn(state.draw), /** @type {"given" | "blocked"} */ (isBlocking ? "blocked" : "given")];
  move(painted(clues, [square], clues[kind].includes(square) ? undefined : kind));
}

// A stroke is one move. It passes over queens, and unblocks if the first square that it can mark is blocked.
followStrokes(byId("draw-board"), (squares, stroke) => {
  const before = stroke === lastStroke ? { ...state.draw, undone: 1 } : state.draw;
  const clues = drawn(before);
  const open = squares.filter((square) => !clues.given.includes(square));
  if (open.length === 0) return;
  lastStroke = stroke;
  update("draw", after(before, painted(clues, open, clues.blocked.includes(open[0]) ? undefined : "blocked")));
});
onClick("blocking", () => {
  isBlocking = !isBlocking;
  redraw();
});
onClick("draw-undo", () => update("draw", { undone: state.draw.undone + 1 }));
onClick("draw-redo", () => update("draw", { undone: state.draw.undone - 1 }));
onClick("draw-reset", () => resize(size()));
onClick("draw-play", () => {
  update("puzzle", { clues: drawn(state.draw) });
  byId("puzzle-title").focus();
});
onClick("draw-watch", () => watchFrom(drawn(state.draw)));
onClick("draw-own", () => {
  change({ view: "draw" });
  byId("blocking").focus({ preventScroll: true });
});
onClick("edit-puzzle", () => {
  if (state.puzzle.clues) move(state.puzzle.clues);
  byId("blocking").focus({ preventScroll: true });
});

/** @returns {Figure[]} */
export function render() {
  const clues = drawn(state.draw);
  const { n, given, blocked } = clues;
  byId("blocking").ariaPressed = String(isBlocking);
  enable("draw-undo", played(state.draw).length > 0);
  enable("draw-redo", state.draw.undone > 0);
  for (const id of ["draw-reset", "draw-play", "draw-share"]) enable(id, hasClues(clues));
  const position = { n, queens: given, blocked };
  const [{ answer: verdict, ...checking }, appraising] = [verdicts.about(position), appraisals.about(position)];
  if (checking.isDue && board.n === n) return [];

  const rivals = appraising.answer?.solutions === "many" && hasClues(clues) ? appraising.answer.rivals : [];
  const plain = verdict ? withFaults(verdict) : bare(n, given, blocked);
  const notes = {
    ...plain.notes,
    ...Object.fromEntries(rivals.map((square) => [square, /** @type {const} */ ("hint")])),
  };
  board.draw({ ...plain, notes, given, shading: true });
  if (appraising.isDue) return [];
  const [tone, headline, detail] = appraising.answer ? report(appraising.answer, rivals) : ["", t(appraising.why), ""];
  byId("draw-status").dataset.tone = tone;
  say("draw-state", headline);
  say("draw-detail", (verdict && firstFault(verdict)) || detail);
  return [{ kind: "board", n, picture: board.picture, lines: [t("board", { n }), headline] }];
}

/**
 * The tone, the headline and the detail.
 * @param {Appraisal} appraisal
 * @param {string[]} rivals
 */
function report(appraisal, [first, second]) {
  if (appraisal.solutions === "none") return ["bad", t("solutions_none"), ""];
  if (appraisal.solutions === "many") return ["", t("solutions_many"), first ? t("rivals", { first, second }) : ""];
  const { level } = appraisal;
  return ["good", t("solutions_one"), level ? t("drawn_level", { level: t(`level_${level}`) }) : t("needs_guess")];
}
