// The view in which the solver places the queens.

/** @import { Stretch } from "./run.js" */
import { Latest, showingWork } from "./ask.js";
import { Board } from "./board.js";
import { compare } from "./compare.js";
import { byId, enable, input, onChange, onClick, say, select } from "./dom.js";
import { explain } from "./lesson.js";
import { SPEEDS } from "./link.js";
import { Run } from "./run.js";
import { names } from "./squares.js";
import { STRATEGIES, state, update } from "./state.js";
import { renderTour } from "./tour.js";
import { drawTree } from "./tree.js";
import { t } from "./words.js";

/** The slider reaches at least this far into a search whose end is not known. */
const LOOK_AHEAD = 3_000_000;

const board = new Board(byId("watch-board"));
const [exploring, finding] = [new Latest(), new Latest()];
let run = new Run({ n: 0, queens: [], strategy: "rows", all: false });
/** The timer of the next step, while the search plays. */
let timer = 0;

export const isPlaying = () => timer !== 0;

export function pause() {
  clearTimeout(timer);
  timer = 0;
  finding.start();
}

export function play() {
  const speed = SPEEDS[state.speed];
  const wait = Math.max(1000 / speed, 25);
  clearTimeout(timer);
  timer = setTimeout(() => {
    const [first, last] = state.loop.length ? state.loop : [0, Infinity];
    const end = Math.min(last, run.total?.end ?? Infinity);
    play();
    // The search waits for a stretch that is still on its way.
    if (!run.cached(state.step)) return;
    if (state.step < end) update({ step: Math.min(end, state.step + Math.round((speed * wait) / 1000)) });
    else if (state.loop.length) update({ step: first });
    else goTo(state.step);
  }, wait);
}

/** @param {number} step */
function goTo(step) {
  pause();
  update({ step });
}

/** @param {"remove" | "solution"} kind */
async function goToNext(kind) {
  goTo(state.step);
  if (kind === "solution" && !state.all && state.step === run.total?.end) update({ all: true });
  goTo(await showingWork(run.find(kind, state.step, finding.start())));
}

onClick("run", () => {
  if (isPlaying()) return goTo(state.step);
  play();
  update({ step: state.step === run.total?.end ? 0 : state.step });
});
onClick("rewind", () => goTo(0));
onClick("back", () => goTo(state.step - 1));
onClick("forward", () => goTo(state.step + 1));
onClick("next-backtrack", () => goToNext("remove"));
onClick("next-solution", () => goToNext("solution"));
onClick("drop-given", () => update({ given: [], step: 0 }));
onChange("strategy", () => update({ strategy: STRATEGIES[select("strategy").selectedIndex], step: 0 }));
onChange("all", () => update({ all: input("all").checked }));
byId("scrub").addEventListener("input", () => goTo(input("scrub").valueAsNumber));
byId("speed").addEventListener("input", () => update({ speed: input("speed").valueAsNumber }));
byId("compare").addEventListener("toggle", () => compare(run.search));

/** What is on show, for saving it. */
export function current() {
  const stretch = run.cached(state.step);
  if (!stretch) return null;
  const { marks } = stretch.nodes[stretch.steps[state.step - stretch.from - 1]?.node ?? stretch.node];
  return {
    queens: names(state.n).filter((_, index) => marks[index] === "Q"),
    tree: run.request(stretch.from, state.step),
  };
}

/** @param {AbortSignal} signal */
export async function render(signal) {
  const search = { n: state.n, queens: state.given, strategy: state.strategy, all: state.all };
  if (JSON.stringify(search) !== JSON.stringify(run.search)) {
    run = new Run(search);
    finding.start();
    run.explore(LOOK_AHEAD, exploring.start()).then(renderControls);
  }
  renderControls();
  renderTour();
  compare(search);
  const stretch = run.cached(state.step) ?? (await showingWork(run.fetch(state.step, signal)));
  const taken = state.step - stretch.from;
  if (taken > stretch.steps.length) return update({ step: stretch.from + stretch.steps.length });
  drawBoard(stretch, taken);
  drawTree(stretch, taken);
  explain(stretch, taken);
  say("tree-note", t(stretch.from ? "tree_recent" : "tree_key"));
}

function renderControls() {
  const { step } = state;
  const end = run.total?.end;
  say("run", t(isPlaying() ? "pause" : "run"));
  // Announcing every step of a running search would drown out everything else.
  byId("explanation").ariaLive = isPlaying() ? "off" : "polite";
  for (const id of ["rewind", "back"]) enable(id, step > 0);
  for (const id of ["forward", "next-backtrack"]) enable(id, step !== end);
  enable("next-solution", step !== end || (!state.all && run.total?.tally.solutions === 1));
  say("step-label", t(end === undefined ? "step" : "step_of", { step, end }));
  Object.assign(input("scrub"), { max: end ?? Math.max(run.furthest.step, step), value: step });
  say("speed-label", t("speed", { count: SPEEDS[state.speed] }));
  Object.assign(input("speed"), { max: SPEEDS.length - 1, value: state.speed });
  select("strategy").value = state.strategy;
  input("all").checked = state.all;
  byId("drop-given").hidden = state.given.length === 0;
  say("drop-given", t("drop_given", { count: state.given.length }));
}

/**
 * @param {Stretch} stretch
 * @param {number} taken
 */
function drawBoard(stretch, taken) {
  const { step, square, attacker, row, node = stretch.node } = stretch.steps[taken - 1] ?? {};
  const noted = square ? [square] : row ? names(state.n).slice((row - 1) * state.n, row * state.n) : [];
  board.draw({
    marks: stretch.nodes[node].marks,
    shading: state.shading,
    notes: Object.fromEntries(noted.map((name) => [name, step])),
    lines: square && attacker && attacker !== square ? [[attacker, square]] : [],
  });
}
