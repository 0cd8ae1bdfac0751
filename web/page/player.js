// Fetches the backtracking search that is being watched, and finds its next step of a kind.

/** @import { Goal } from "./facts.js" */
/** @import { Search } from "./run.js" */
import { Inquiry } from "./inquiry.js";
import { goTo, pause, reels } from "./playback.js";
import { Run, start } from "./run.js";
import { redraw, state, update } from "./state.js";

/** The slider reaches at least this far into a search whose end is not known. */
const LOOK_AHEAD = 3_000_000;

let run = new Run({ n: 0, queens: [], strategy: "rows", all: false });
/** @type {{ until: Goal, after: number } | null} */
let sought = null;

const extents = new Inquiry((/** @type {Search} */ _, signal) => run.explore(LOOK_AHEAD, signal), { isQuiet: true });
const stretches = new Inquiry((/** @type {Search & { from: number }} */ { from }, signal) => run.fetch(from, signal));
const finds = new Inquiry((/** @type {Search & { until: Goal, after: number }} */ { until, after }, signal) =>
  run.find(until, after, signal),
);

reels.watch = {
  end: () => currentRun().total?.end,
  reach: () => currentRun().furthest.step,
  isReady: () => stretches.status.phase === "answered",
  onPause: () => (sought = null),
};

export function currentRun() {
  const { n, given, blocked, strategy, all } = state.watch;
  const search = { n, queens: given, blocked, strategy, all };
  if (JSON.stringify(search) !== JSON.stringify(run.search)) [run, sought] = [new Run(search), null];
  return run;
}

/** The stretch around the current step. This also keeps the player's other work going. */
export function currentStretch() {
  const { search } = currentRun();
  const status = stretches.about({ ...search, from: start(state.watch.step) });
  if (status.phase === "failed") pause();
  extents.about(search);
  const found = sought && finds.about({ ...search, ...sought });
  if (found?.phase === "answered") goTo(found.answer);
  return status;
}

/** @param {Goal} until */
export function goToNext(until) {
  const [after, stretch] = [state.watch.step, stretches.status.answer];
  const near = stretch?.steps.findIndex(({ step }, index) => step === until && stretch.from + index >= after) ?? -1;
  if (stretch && near >= 0) return goTo(stretch.from + near + 1);
  pause();
  if (until === "solution" && after === run.total?.end) update("watch", { all: true });
  sought = { until, after };
  redraw();
}
