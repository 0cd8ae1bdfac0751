// The buttons and the clock that move a view through its steps.

import { enable, byId, input, onClick, say } from "./dom.js";
import { SPEEDS, redraw, state, update } from "./state.js";
import { t } from "./words.js";

/**
 * The steps of a view.
 * @typedef {object} Reel
 * @property {() => number | undefined} end The last step, once it is known.
 * @property {() => number} [reach] The furthest step that is known, until then.
 * @property {() => boolean} isReady Whether the current step can be drawn.
 * @property {() => void} [onPause]
 */

/** @type {Partial<Record<"watch" | "local", Reel>>} */
export const reels = {};
/** The timer of the next step, while the search plays. */
let timer = 0;

/** @type {() => "watch" | "local"} */
export const playedView = () => (state.view === "local" ? "local" : "watch");
export const lastStep = () => reels[playedView()]?.end();
export const isPlaying = () => timer !== 0;
const now = () => state[playedView()];

export function pause() {
  clearTimeout(timer);
  timer = 0;
  for (const reel of Object.values(reels)) reel.onPause?.();
}

function play() {
  const [view, speed] = [playedView(), SPEEDS[now().speed]];
  const wait = Math.max(1000 / speed, 25);
  pause();
  timer = setTimeout(() => {
    const { step, loop } = now();
    const [first, last] = loop.length ? loop : [0, Infinity];
    const end = Math.min(last, lastStep() ?? Infinity);
    play();
    if (!reels[view]?.isReady()) return;
    if (step < end) update(view, { step: Math.min(end, step + Math.round((speed * wait) / 1000)) });
    else if (loop.length) update(view, { step: first });
    else goTo(step);
  }, wait);
}

export function playIfLooped() {
  const isLooped = state.view === playedView() && now().loop.length > 0;
  if (isLooped && !matchMedia("(prefers-reduced-motion: reduce)").matches) play();
  else pause();
  redraw();
}

/** @param {number} step */
export function goTo(step) {
  pause();
  update(playedView(), { step });
}

onClick("run", () => {
  const { step } = now();
  if (isPlaying()) return goTo(step);
  play();
  update(playedView(), { step: step === lastStep() ? 0 : step });
});
onClick("rewind", () => goTo(0));
onClick("back", () => goTo(now().step - 1));
onClick("forward", () => goTo(now().step + 1));
byId("scrub").addEventListener("input", () => goTo(input("scrub").valueAsNumber));
byId("speed").addEventListener("input", () => update(playedView(), { speed: input("speed").valueAsNumber }));

/** Returns the label of the step. */
export function renderPlayback() {
  const [{ step, speed }, end] = [now(), lastStep()];
  const stepLabel = t(end === undefined ? "step" : "step_of", { step, end });
  say("run", t(isPlaying() ? "pause" : "run"));
  // Announcing every step of a running search would drown out everything else.
  byId("explanation").ariaLive = isPlaying() ? "off" : "polite";
  for (const id of ["rewind", "back"]) enable(id, step > 0);
  enable("forward", step !== end);
  say("step-label", stepLabel);
  Object.assign(input("scrub"), { max: end ?? Math.max(reels[playedView()]?.reach?.() ?? 0, step), value: step });
  say("speed-label", t("speed", { count: SPEEDS[speed] }));
  Object.assign(input("speed"), { max: SPEEDS.length - 1, value: speed });
  return stepLabel;
}
