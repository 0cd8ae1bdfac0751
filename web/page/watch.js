// The view in which the solver places the queens.

/** @import { Strategy } from "./facts.js" */
/** @import { Drawing } from "./picture.js" */
/** @import { Stretch } from "./run.js" */
/** @import { Figure } from "./save.js" */
import { Board } from "./board.js";
import { renderCode } from "./code.js";
import { byId, enable, input, onChange, onClick, say, select } from "./dom.js";
import { inquiry } from "./inquiry.js";
import { changedBy, explanation, renderLesson } from "./lesson.js";
import { bare, withFaults } from "./picture.js";
import { renderPlayback } from "./playback.js";
import { currentRun, currentStretch, goToNext } from "./player.js";
import { names } from "./squares.js";
import { state, update } from "./state.js";
import { renderComparison } from "./tallies.js";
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

onClick("next-backtrack", () => goToNext("remove"));
onClick("next-solution", () => goToNext("solution"));
onClick("drop-given", () => {
  restart({ given: [], blocked: [] });
  byId("run").focus();
});
onChange("strategy", () => restart({ strategy: /** @type {Strategy} */ (select("strategy").value) }));
onChange("all", () => update("watch", { all: input("all").checked }));
onChange("watch-shading", () => update("watch", { shading: input("watch-shading").checked }));

/** @returns {Figure[]} */
export function render() {
  const { n, given, blocked, step, shading } = state.watch;
  const { answer: stretch, isDue, why } = currentStretch();
  const start = given.length ? verdicts.about({ n, queens: given, blocked }) : undefined;
  const taken = step - (stretch?.from ?? 0);
  const stepLabel = renderPlayback();
  renderControls();
  renderComparison(currentRun().search);
  if ((isDue || start?.isDue) && board.n === n) return [];
  if (stretch && taken > stretch.steps.length) {
    update("watch", { step: stretch.from + stretch.steps.length });
    return [];
  }
  renderLesson(stretch, taken);
  const code = renderCode(stretch, taken);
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
    ...(code ? [/** @type {Figure} */ ({ kind: "code", n, ...code })] : []),
  ];
}

function renderControls() {
  const [{ step, all, strategy, given, blocked, shading }, run] = [state.watch, currentRun()];
  const end = run.total?.end;
  enable("next-backtrack", step !== end);
  enable("next-solution", step !== end || (!all && run.total?.tally.solutions === 1));
  select("strategy").value = strategy;
  say("strategy-note", t(`strategy_${strategy}_is`));
  input("all").checked = all;
  input("watch-shading").checked = shading;
  byId("given").hidden = given.length + blocked.length === 0;
  byId("given-key").hidden = given.length === 0;
  byId("blocked-key").hidden = blocked.length === 0;
  say("drop-given", t(blocked.length ? "drop_clues" : "drop_given", { count: given.length }));
}

/**
 * @param {Stretch} stretch
 * @param {number} taken
 * @returns {Drawing}
 */
function drawing(stretch, taken) {
  const { n } = state.watch;
  const rowOf = (/** @type {number} */ row) => names(n).slice((row - 1) * n, row * n);
  const { step, square, attacker, row, node = stretch.node } = stretch.steps[taken - 1] ?? {};
  const noted = square ? [square] : row ? rowOf(row) : [];
  const { marks, foresight } = stretch.nodes[node];
  const isChoosing = foresight?.tightest && (!step || step === "place");
  return {
    marks,
    remaining: foresight?.remaining,
    lane: isChoosing ? rowOf(foresight.tightest ?? 0) : [],
    lit: changedBy(stretch, taken),
    notes: Object.fromEntries(noted.map((name) => [name, step])),
    lines: square && attacker && attacker !== square ? [[attacker, square]] : [],
  };
}
