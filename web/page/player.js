// Moves through the search that is being watched: by itself, to a given step, or to the next step of a kind.

/** @import { Goal } from "./facts.js" */
/** @import { Search } from "./run.js" */
import { Inquiry } from "./inquiry.js";
import { Run, start } from "./run.js";
import { SPEEDS, redraw, state, update } from "./state.js";

/** The slider reaches at least this far into a search whose end is not known. */
const LOOK_AHEAD = 3_000_000;

let run = new Run({ n: 0, queens: [], strategy: "rows", all: false });
/** The timer of the next step, while the search plays. */
let timer = 0;
/** @type {{ until: Goal, after: number } | null} */
let sought = null;

const extents = new Inquiry((/** @type {Search} */ _, signal) => run.explore(LOOK_AHEAD, signal), { isQuiet: true });
const stretches = new Inquiry((/** @type {Search & { from: number }} */ { from }, signal) => run.fetch(from, signal));
const finds = new Inquiry((/** @type {Search & { until: Goal, after: number }} */ { until, after }, signal) =>
  run.find(until, after, signal),
);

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

export const isPlaying = () => timer !== 0;

export function pause() {
  clearTimeout(timer);
  [timer, sought] = [0, null];
}

export function play() {
  const speed = SPEEDS[state.watch.speed];
  const wait = Math.max(1000 / speed, 25);
  pause();
  timer = setTimeout(() => {
    const { step, loop } = state.watch;
    const [first, last] = loop.length ? loop : [0, Infinity];
    const end = Math.min(last, run.total?.end ?? Infinity);
    play();
    // The search waits for a stretch that is still on its way.
    if (stretches.status.phase !== "answered") return;
    if (step < end) update("watch", { step: Math.min(end, step + Math.round((speed * wait) / 1000)) });
    else if (loop.length) update("watch", { step: first });
    else goTo(step);
  }, wait);
}

export function playIfLooped() {
  const isLooped = state.view === "watch" && state.watch.loop.length > 0;
  if (isLooped && !matchMedia("(prefers-reduced-motion: reduce)").matches) play();
  else pause();
  redraw();
}

/** @param {number} step */
export function goTo(step) {
  pause();
  update("watch", { step });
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
