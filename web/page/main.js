// Draws the frame of the page, and in it the view that is on show.

/** @import { Figure } from "./save.js" */
/** @import { ViewName } from "./state.js" */
import { followAddress, writeAddress } from "./address.js";
import * as check from "./check.js";
import * as compare from "./compare.js";
import { byId, html, onChange, onClick, say, select } from "./dom.js";
import * as draw from "./draw.js";
import { inquiring } from "./inquiry.js";
import * as local from "./local.js";
import * as play from "./play.js";
import { pause, playIfLooped } from "./playback.js";
import * as puzzle from "./puzzle.js";
import { renderShare } from "./share.js";
import * as solutions from "./solutions.js";
import { MAX_SIZE } from "./squares.js";
import { VIEWS, change, onRedraw, redraw, state } from "./state.js";
import { renderTour } from "./tour.js";
import * as watch from "./watch.js";
import { language, t, translatePage } from "./words.js";

/**
 * What a view offers the frame. Its elements in the HTML have its name in `data-in`.
 * @typedef {object} View
 * @property {() => Figure[]} render Draws it, and returns the pictures that can be saved.
 * @property {() => number} [size]
 * @property {(n: number) => void} [resize]
 */

/** @type {Record<ViewName, View>} */
const views = { play, puzzle, draw, watch, local, compare, solutions, check };
/** @type {Partial<Record<ViewName, ViewName>>} The views that lie under another's tab. */
const UNDER = { draw: "puzzle", local: "watch", compare: "watch" };
const TABS = VIEWS.filter((view) => !UNDER[view]);
const LESSONS = /** @type {const} */ (["watch", "local", "compare"]);
/** Larger boards have squares too small for a finger. */
const MAX_UNZOOMED = 10;

let translated = "";
let isZoomed = false;

function render() {
  if (translated !== language()) translatePage();
  translated = select("language").value = language();
  const n = views[state.view].size?.();
  if (document.body.dataset.shown !== state.view) pause();
  renderFrame(n);
  renderTour();
  /** @type {Figure[]} */
  let figures = [];
  const { isSlow, isUnanswered } = inquiring(() => (figures = views[state.view].render()));
  byId("working").hidden = !isSlow || isUnanswered;
  byId("notice").hidden = !isUnanswered && !state.mangled;
  say("notice", isUnanswered ? t("no_answer") : state.mangled ? t("mangled_link") : "");
  renderShare(figures);
  writeAddress();
}

/** @param {number | undefined} n */
function renderFrame(n) {
  if (document.body.dataset.shown !== state.view && !state.embed) scrollTo(0, 0);
  document.body.dataset.shown = state.view;
  document.body.classList.toggle("embed", state.embed);
  for (const part of document.querySelectorAll("[data-in]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-in~=${state.view}]`));
  }
  const current = UNDER[state.view] ?? state.view;
  for (const view of TABS) tab(view).ariaCurrent = view === current ? "page" : null;
  for (const view of LESSONS) byId(`lesson-${view}`).ariaCurrent = view === state.view ? "true" : null;
  say("lead", t(`lead_${state.view}`, { n, count: n }));
  select("size").value = String(n);
  const isLarge = n !== undefined && n > MAX_UNZOOMED;
  byId("zoom").hidden = !isLarge;
  byId("zoom").ariaPressed = String(isZoomed);
  document.body.classList.toggle("zoomed", isZoomed && isLarge);
}

/** @param {ViewName} view */
function tab(view) {
  return /** @type {HTMLElement} */ (document.querySelector(`[data-view=${view}]`));
}

for (const view of TABS) tab(view).addEventListener("click", () => change({ view }));
for (const view of LESSONS) onClick(`lesson-${view}`, () => change({ view }));
for (let n = 1; n <= MAX_SIZE; n++) {
  for (const id of ["size", "paste-size"]) byId(id).append(html("option", { value: n }, `${n} × ${n}`));
}
onChange("size", () => views[state.view].resize?.(Number(select("size").value)));
onChange("language", () => change({ lang: select("language").value }));
onClick("zoom", () => {
  isZoomed = !isZoomed;
  redraw();
});
addEventListener("keydown", (event) => {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  const action = key === "y" || (key === "z" && event.shiftKey) ? "redo" : key === "z" && "undo";
  const button = action && document.querySelector(`#${state.view} [data-shortcut=${action}]`);
  if (button instanceof HTMLElement) button.click();
});
onRedraw(render);
followAddress(playIfLooped);
