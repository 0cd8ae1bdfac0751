// A guided walk through the search for four queens.

import { byId, enable, onClick, say } from "./dom.js";
import { goTo, isPlaying, pause } from "./player.js";
import { FRESH, state, update } from "./state.js";
import { t } from "./words.js";

/** Each remark, and the one step of the trace that it is about. */
const STOPS = /** @type {const} */ ([
  [0, "goal"],
  [2, "place"],
  [4, "reject"],
  [8, "onward"],
  [17, "dead_end"],
  [18, "remove"],
  [20, "second_try"],
  [33, "dead_again"],
  [39, "row_spent"],
  [40, "far_back"],
  [42, "new_start"],
  [59, "solution"],
]);

const previous = () => STOPS.findLast(([step]) => step < state.watch.step)?.[0];
const next = () => STOPS.find(([step]) => step > state.watch.step)?.[0];

onClick("tour-start", () => {
  pause();
  update("watch", { ...FRESH.watch, speed: state.watch.speed, n: 4, tour: true });
  byId("tour-next").focus();
});
onClick("tour-back", () => goTo(previous() ?? 0));
onClick("tour-next", () => goTo(next() ?? 0));
onClick("tour-end", () => {
  update("watch", { tour: false });
  byId("run").focus();
});

export function renderTour() {
  const { tour, n, strategy, given, blocked, step } = state.watch;
  const isTouring = tour && n === 4 && strategy === "rows" && given.length + blocked.length === 0;
  const stop = isPlaying() ? undefined : STOPS.find(([at]) => at === step);
  byId("tour").hidden = !isTouring;
  byId("tour-start").hidden = isTouring;
  say("tour-text", t(`tour_${stop?.[1] ?? "between"}`));
  enable("tour-back", previous() !== undefined);
  enable("tour-next", next() !== undefined);
}
