// A guided walk through the search for four queens.

import { byId, enable, onClick, say } from "./dom.js";
import { FRESH, state, update } from "./state.js";
import { t } from "./words.js";

/** The step of the trace at which each remark is made. */
const STOPS = /** @type {const} */ ([
  [0, "goal"],
  [2, "place"],
  [4, "reject"],
  [8, "onward"],
  [17, "dead_end"],
  [18, "remove"],
  [40, "far_back"],
  [59, "solution"],
]);

const stop = () => STOPS.findLastIndex(([step]) => step <= state.step);

onClick("tour-start", () => {
  update({
    tour: true,
    n: 4,
    moves: state.n === 4 ? state.moves : [],
    undone: 0,
    given: [],
    strategy: FRESH.strategy,
    all: false,
    step: 0,
  });
  byId("tour-next").focus();
});
onClick("tour-back", () => update({ step: STOPS[stop() - 1][0] }));
onClick("tour-next", () => update({ step: STOPS[stop() + 1][0] }));
onClick("tour-end", () => {
  update({ tour: false });
  byId("run").focus();
});

export function renderTour() {
  const touring = state.tour && state.n === 4 && state.strategy === "rows" && state.given.length === 0;
  byId("tour").hidden = !touring;
  byId("tour-start").hidden = touring;
  say("tour-text", t(`tour_${STOPS[stop()][1]}`));
  enable("tour-back", stop() > 0);
  enable("tour-next", stop() < STOPS.length - 1);
}
