// Takes the reader through the guided walk of the lesson that is on show.

/** @import { Stop } from "./walks.js" */
import { shownLanguage } from "./code.js";
import { byId, enable, onClick, say } from "./dom.js";
import { isPlaying, pause } from "./playback.js";
import { state, update } from "./state.js";
import { LESSONS } from "./strategies.js";
import { WALKS } from "./walks.js";
import { t } from "./words.js";

const NARROW = matchMedia("(width < 48rem)");

const view = () => (state.view === "local" || state.view === "compare" ? state.view : "watch");

/** @returns {keyof typeof WALKS} */
function walk() {
  const shown = view();
  if (shown !== "watch") return shown;
  return LESSONS[state.watch.strategy].looksAhead ? "forward" : state.watch.code ? "code" : "rows";
}

/** The stops around the current step, or nothing if the view shows no scene of its walk. */
function bearings() {
  const [stops, now] = [WALKS[walk()], /** @type {Record<string, unknown> & { step: number }} */ (state[view()])];
  const here = stops.filter(({ scene }) => Object.entries(scene).every(([key, value]) => `${now[key]}` === `${value}`));
  if (here.length === 0 || !now.tour) return undefined;
  const beside = (/** @type {number} */ end, /** @type {number} */ offset) => stops[stops.indexOf(here[end]) + offset];
  return {
    previous: here.findLast(({ step }) => step < now.step) ?? beside(0, -1),
    current: here.find(({ step }) => step === now.step),
    next: here.find(({ step }) => step > now.step) ?? beside(here.length - 1, 1),
  };
}

/** @param {Stop | undefined} stop */
function visit(stop) {
  pause();
  if (stop) update(view(), { ...stop.scene, step: stop.step, tour: true });
}

onClick("tour-start", () => {
  const [first] = WALKS[walk()];
  if (view() !== "compare") update(view(), { loop: [], ...(view() === "watch" ? { all: false, shading: true } : {}) });
  visit(first);
  byId("tour-next").focus();
  // On a phone the code is below the board.
  if (shownLanguage()) byId("tour").scrollIntoView({ block: NARROW.matches ? "start" : "nearest" });
});
onClick("tour-back", () => visit(bearings()?.previous));
onClick("tour-next", () => visit(bearings()?.next));
onClick("tour-end", () => {
  update(view(), { tour: false });
  byId("tour-start").focus();
});

export function renderTour() {
  const around = state.view === view() ? bearings() : undefined;
  // The remark stands over what it speaks of.
  const host = byId(
    view() === "compare" ? "race-stage" : view() === "watch" && shownLanguage() ? "real-code" : "watch-stage",
  );
  if (byId("tour").parentElement !== host) host.prepend(byId("tour"));
  byId("tour").hidden = !around;
  byId("tour-start").hidden = !!around;
  say("tour-start", t(`tour_start_${walk()}`));
  say("tour-text", t((!isPlaying() && around?.current?.remark) || "tour_between"));
  enable("tour-back", !!around?.previous);
  enable("tour-next", !!around?.next);
}
