// The view in which the solver places the queens.

/** @import { Drawing } from "./picture.js" */
/** @import { Stretch } from "./run.js" */
/** @import { Figure } from "./save.js" */
import { Board } from "./board.js";
import { renderComparison } from "./compare.js";
import { byId, enable, input, onChange, onClick, say, select } from "./dom.js";
import { inquiry } from "./inquiry.js";
import { explanation, renderLesson } from "./lesson.js";
import { bare, withFaults } from "./picture.js";
import { currentRun, currentStretch, goTo, goToNext, isPlaying, play } from "./player.js";
import { names } from "./squares.js";
import { SPEEDS, STRATEGIES, state, update } from "./state.js";
import { renderTour } from "./tour.js";
import { clearTree, drawTree } from "./tree.js";
import { firstFault, t } from "./words.js";

const board = new Board(byId("watch-board"));
const verdicts = inquiry("board");

/** @param {Partial<typeof state.watch>} changes */
const restart = (changes) => update("watch", { ...changes, step: 0, tour: false, loop: [] });

export const size = () => state.watch.n;
export const resize = (/** @type {number} */ n) => restart({ n, given: [], blocked: [] });

/** @param {Partial<typeof state.watch>} start */
export function watchFrom(start) {
  restart(start);
  byId("run").focus({ preventScroll: true });
}

onClick("run", () => {
  const { step } = state.watch;
  if (isPlaying()) return goTo(step);
  play();
  update("watch", { step: step === currentRun().total?.end ? 0 : step });
});
onClick("rewind", () => goTo(0));
onClick("back", () => goTo(state.watch.step - 1));
onClick("forward", () => goTo(state.watch.step + 1));
onClick("next-backtrack", () => goToNext("remove"));
onClick("next-solution", () => goToNext("solution"));
onClick("drop-given", () => {
  restart({ given: [], blocked: [] });
  byId("run").focus();
});
onChange("strategy", () => restart({ strategy: STRATEGIES[select("strategy").selectedIndex] }));
onChange("all", () => update("watch", { all: input("all").checked }));
onChange("watch-shading", () => update("watch", { shading: input("watch-shading").checked }));
byId("scrub").addEventListener("input", () => goTo(input("scrub").valueAsNumber));
byId("speed").addEventListener("input", () => update("watch", { speed: input("speed").valueAsNumber }));

/** @returns {Figure[]} */
export function render() {
  const { n, given, blocked, step, shading } = state.watch;
  const { answer: stretch, isDue, why } = currentStretch();
  const start = given.length ? verdicts.about({ n, queens: given, blocked }) : undefined;
  const taken = step - (stretch?.from ?? 0);
  const stepLabel = renderControls();
  renderTour();
  renderComparison(currentRun().search);
  if ((isDue || start?.isDue) && board.n === n) return [];
  if (stretch && taken > stretch.steps.length) {
    update("watch", { step: stretch.from + stretch.steps.length });
    return [];
  }
  renderLesson(stretch, taken);
  if (!stretch) {
    board.draw({ ...bare(n, given, blocked), given });
    clearTree();
    say("explanation", isDue ? "" : t(why));
    say("tree-note", "");
    return [];
  }

  const fault = start?.answer && firstFault(start.answer);
  const sentence = fault ? `${fault} ${t("given_clash")}` : explanation(stretch, taken);
  board.draw({ ...(fault ? withFaults(start.answer) : drawing(stretch, taken)), given, shading });
  say("explanation", sentence);
  const isWhole = stretch.last && taken === stretch.steps.length;
  const treeNotes = [t("tree_key"), ...(stretch.from ? [t("tree_recent")] : isWhole ? [] : [t("tree_so_far")])];
  say("tree-note", treeNotes.join(" "));
  const [boardName, legend] = [t("board", { n }), given.length ? [t("given_key")] : []];
  return [
    { kind: "board", n, picture: board.picture, lines: [`${boardName} · ${stepLabel}`, sentence, ...legend] },
    {
      kind: "tree",
      n,
      picture: drawTree(stretch, taken),
      lines: [`${t("tree")} · ${boardName} · ${stepLabel}`, ...treeNotes],
    },
  ];
}

/** Returns the label of the step. */
function renderControls() {
  const [{ step, all, speed, strategy, given, blocked, shading }, run] = [state.watch, currentRun()];
  const end = run.total?.end;
  const stepLabel = t(end === undefined ? "step" : "step_of", { step, end });
  say("run", t(isPlaying() ? "pause" : "run"));
  // Announcing every step of a running search would drown out everything else.
  byId("explanation").ariaLive = isPlaying() ? "off" : "polite";
  for (const id of ["rewind", "back"]) enable(id, step > 0);
  for (const id of ["forward", "next-backtrack"]) enable(id, step !== end);
  enable("next-solution", step !== end || (!all && run.total?.tally.solutions === 1));
  say("step-label", stepLabel);
  Object.assign(input("scrub"), { max: end ?? Math.max(run.furthest.step, step), value: step });
  say("speed-label", t("speed", { count: SPEEDS[speed] }));
  Object.assign(input("speed"), { max: SPEEDS.length - 1, value: speed });
  select("strategy").value = strategy;
  say("strategy-note", t(`strategy_${strategy}_is`));
  input("all").checked = all;
  input("watch-shading").checked = shading;
  byId("given").hidden = given.length + blocked.length === 0;
  byId("given-key").hidden = given.length === 0;
  byId("blocked-key").hidden = blocked.length === 0;
  say("drop-given", t(blocked.length ? "drop_clues" : "drop_given", { count: given.length }));
  return stepLabel;
}

/**
 * @param {Stretch} stretch
 * @param {number} taken
 * @returns {Drawing}
 */
function drawing(stretch, taken) {
  const { n } = state.watch;
  const { step, square, attacker, row, node = stretch.node } = stretch.steps[taken - 1] ?? {};
  const noted = square ? [square] : row ? names(n).slice((row - 1) * n, row * n) : [];
  return {
    marks: stretch.nodes[node].marks,
    notes: Object.fromEntries(noted.map((name) => [name, step])),
    lines: square && attacker && attacker !== square ? [[attacker, square]] : [],
  };
}
