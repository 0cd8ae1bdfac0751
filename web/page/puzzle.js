// The view in which a person solves a puzzle.

/** @import { Appraisal, Clues, Verdict } from "./facts.js" */
/** @import { Stage } from "./hints.js" */
/** @import { Mark, Progress } from "./progress.js" */
/** @import { Figure } from "./save.js" */
import { Board } from "./board.js";
import { chosen, renderChoice, titleOf } from "./choose.js";
import { timeText } from "./clock.js";
import { byId, enable, input, onChange, onClick, say } from "./dom.js";
import { after, played } from "./game.js";
import { stagesOf } from "./hints.js";
import { inquiry } from "./inquiry.js";
import { bare, withFaults } from "./picture.js";
import { marked, marksOf, progressOn, record } from "./progress.js";
import { redraw, state } from "./state.js";
import { recall, remember } from "./storage.js";
import { followStrokes } from "./strokes.js";
import { attackSentence, t } from "./words.js";

const SWITCHES = ["puzzle-shading", "show-timer"];

const board = new Board(byId("puzzle-board"), pick);
const [verdicts, appraisals, hints] = [inquiry("board"), inquiry("appraise"), inquiry("hint")];
/** Whether a click crosses a square. */
let isCrossing = false;
/** Why the last click did nothing. */
let refusal = "";
/**
 * The attempt for which a hint was asked, how far it has been told, and its stages once they are known.
 * @type {{ attempt: string, told: number, stages: Stage[] } | null}
 */
let hint = null;
/** @type {object | undefined} */
let lastStroke;

export const size = () => state.puzzle.clues?.n ?? state.puzzle.n;
const isOn = (/** @type {string} */ name) => recall(name) !== false;

/** @param {(progress: Progress) => Partial<Progress> | undefined} changesTo */
function act(changesTo) {
  const { clues } = state.puzzle;
  refusal = "";
  if (clues) record(clues, changesTo(progressOn(clues)) ?? {});
  redraw();
}

/** @type {(clues: Clues, square: string) => string} */
const whyLocked = ({ given, blocked }, square) =>
  given.includes(square)
    ? t("locked_given", { square })
    : blocked.includes(square)
      ? t("locked_blocked", { square })
      : "";

/** @param {string} square */
function pick(square) {
  act((progress) => {
    refusal = whyLocked(progress.clues, square);
    const [mark, wanted] = [marksOf(progress).get(square), isCrossing ? "x" : "Q"];
    return refusal ? undefined : after(progress, { [square]: mark === wanted ? "" : /** @type {Mark} */ (wanted) });
  });
}

// A stroke is one move. It passes over queens, and rubs out if the first square that it can mark has a cross.
followStrokes(byId("puzzle-board"), (squares, stroke) =>
  act((progress) => {
    const before = stroke === lastStroke ? { ...progress, undone: 1 } : progress;
    const marks = marksOf(before);
    const open = squares.filter((square) => !whyLocked(progress.clues, square) && marks.get(square) !== "Q");
    if (open.length === 0) return undefined;
    /** @type {Mark} */
    const mark = marks.has(open[0]) ? "" : "x";
    const changed = open.filter((square) => (marks.get(square) ?? "") !== mark);
    lastStroke = stroke;
    return after(before, Object.fromEntries(changed.map((square) => [square, mark])));
  }),
);
onClick("crossing", () => {
  isCrossing = !isCrossing;
  redraw();
});
onClick("puzzle-undo", () => act(({ undone }) => ({ undone: undone + 1 })));
onClick("puzzle-redo", () => act(({ undone }) => ({ undone: undone - 1 })));
onClick("puzzle-reset", () =>
  act((progress) => after(progress, Object.fromEntries([...marksOf(progress).keys()].map((square) => [square, ""])))),
);
onClick("puzzle-hint", () =>
  act((progress) => {
    if (!hint) {
      hint = { attempt: JSON.stringify(attemptOf(progress)), told: 0, stages: [] };
      return { hints: progress.hints + 1 };
    }
    const move = hint.stages[hint.told]?.move;
    if (hint.told + 1 < hint.stages.length) hint.told++;
    return move && after(progress, move);
  }),
);
for (const name of SWITCHES) {
  onChange(name, () => {
    remember(name, input(name).checked);
    redraw();
  });
}

/** @param {Progress} progress */
function attemptOf(progress) {
  const { n, given, blocked } = progress.clues;
  const entries = [...marksOf(progress)].map(([square, mark]) => ({ square, is_queen: mark === "Q" }));
  return { n, queens: given, blocked, entries };
}

/** @returns {Figure[]} */
export function render() {
  const { answer: clues, isDue, why } = chosen();
  if (clues) return renderPuzzle(clues);
  renderControls(undefined);
  if (isDue && board.n) return [];
  board.draw(bare(size(), []));
  show({ headline: isDue ? "" : t(why) });
  return [];
}

/**
 * @param {Clues} clues
 * @returns {Figure[]}
 */
function renderPuzzle(clues) {
  const { n, given, blocked } = clues;
  const marks = marksOf(progressOn(clues));
  const [queens, crosses] = [[...given, ...marked(marks, "Q")], marked(marks, "x")];
  const { answer: appraisal } = appraisals.about({ n, queens: given, blocked });
  const { answer: verdict, isDue, why } = verdicts.about({ n, queens, blocked });
  if (appraisal) record(clues, { level: appraisal.solutions === "one" ? appraisal.level : null });
  if (verdict) record(clues, { solved: verdict.valid });
  const progress = progressOn(clues);
  const stage = currentStage(progress);
  renderControls(progress, stage);
  if (isDue && board.n === n) return [];

  const plain = verdict ? withFaults(verdict) : bare(n, queens, blocked);
  const notes = { ...plain.notes, ...stage?.drawing.notes };
  const shading = isOn("puzzle-shading") && !verdict?.valid;
  board.draw({ ...plain, given, crosses, shading, ...stage?.drawing, notes });
  const count = t("progress", { count: queens.length, n });
  const report = verdict
    ? judged(verdict, progress, count, appraisal)
    : { headline: count, detail: isDue ? "" : t(why) };
  show({ ...report, detail: refusal || report.detail, advice: stage?.text });
  return [{ kind: "board", n, picture: board.picture, lines: [titleOf(progress), stage?.text ?? report.headline] }];
}

/**
 * A hint ends with any change to the board.
 * @param {Progress} progress
 * @returns {Stage | undefined}
 */
function currentStage(progress) {
  const attempt = attemptOf(progress);
  if (hint?.attempt !== JSON.stringify(attempt)) hint = null;
  if (!hint) return undefined;
  const { answer, isDue, why } = hints.about(attempt);
  if (!answer) return { text: isDue ? "" : t(why), drawing: {}, button: t("hint") };
  hint.stages = stagesOf(answer, attempt.n);
  return hint.stages[hint.told];
}

/**
 * @param {Progress | undefined} progress
 * @param {Stage} [stage]
 */
function renderControls(progress, stage) {
  renderChoice(progress);
  say("puzzle-title", progress ? titleOf(progress) : t("view_puzzle"));
  say("timer", timeText(progress?.seconds ?? 0));
  byId("timer").hidden = !isOn("show-timer");
  byId("crossing").ariaPressed = String(isCrossing);
  enable("puzzle-undo", !!progress && played(progress).length > 0);
  enable("puzzle-redo", !!progress?.undone);
  enable("puzzle-reset", !!progress && marksOf(progress).size > 0);
  enable("puzzle-hint", !!progress && !progress.solved);
  enable("edit-puzzle", !!progress);
  say("puzzle-hint", stage?.button ?? t("hint"));
  for (const name of SWITCHES) input(name).checked = isOn(name);
}

/** @typedef {{ tone?: string, headline: string, detail?: string, advice?: string }} Report */

/**
 * A move that breaks no rule is not judged until a hint is asked for, or trying every square would solve any puzzle.
 * @param {Verdict} verdict
 * @param {Progress} progress
 * @param {string} count
 * @param {Appraisal | undefined} appraisal
 * @returns {Report}
 */
function judged({ valid, attacks }, { seconds, hints }, count, appraisal) {
  if (valid) {
    const time = isOn("show-timer") ? [t("solved_time", { time: timeText(seconds) })] : [];
    return { tone: "good", headline: t("solved"), detail: [...time, t("solved_hints", { count: hints })].join(" ") };
  }
  if (attacks.length) return { tone: "bad", headline: attackSentence(attacks[0]), detail: count };
  if (appraisal?.solutions === "none") return { tone: "bad", headline: t("solutions_none"), detail: count };
  if (appraisal?.solutions === "many") return { headline: count, detail: t("solutions_many") };
  return { headline: count, detail: appraisal ? t(appraisal.level ? "fair_puzzle" : "needs_guess") : "" };
}

/** @param {Report} report */
function show({ tone = "", headline, detail = "", advice = "" }) {
  byId("puzzle-status").dataset.tone = tone;
  // On a phone there is room under the board for one of the two.
  say("puzzle-state", advice || headline);
  say("puzzle-detail", advice && !refusal ? "" : detail);
}
