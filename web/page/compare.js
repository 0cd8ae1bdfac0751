// The view in which the strategies run side by side.

/** @import { Contender, Showing } from "./facts.js" */
/** @import { Status } from "./inquiry.js" */
/** @import { Figure } from "./save.js" */
import { byId, html, onChange, onClick, say, select } from "./dom.js";
import { drawGrowth, renderGrowthTable } from "./growth.js";
import { inquiry } from "./inquiry.js";
import { MAX_SEED } from "./link.js";
import { state, update } from "./state.js";
import { CONTENDERS } from "./strategies.js";
import { language, mean, t } from "./words.js";

const [races, growths] = [CONTENDERS.map(() => inquiry("race")), CONTENDERS.map(() => inquiry("growth"))];

export const size = () => state.compare.n;
export const resize = (/** @type {number} */ n) => update("compare", { n, tour: false });

onChange("runs", () => update("compare", { runs: Number(select("runs").value) }));
onClick("rerun", () => update("compare", { seed: (state.compare.seed + state.compare.runs) % (MAX_SEED + 1) }));

/** @returns {Figure[]} */
export function render() {
  const { n, runs, seed } = state.compare;
  select("runs").value = String(runs);
  say("seeds", t("seeds_from", { seed: String(seed) }));
  // One at a time, or the offline page would start a worker for each.
  let isBusy = false;
  /** @type {<T>(ask: () => Status<T>) => Status<T>} */
  const inTurn = (ask) => {
    const status = isBusy ? /** @type {const} */ ({ phase: "working", isDue: false, why: "working" }) : ask();
    isBusy = status.phase === "working" || status.why === "unanswered";
    return status;
  };
  const showings = CONTENDERS.map((strategy, index) => inTurn(() => races[index].about({ strategy, n, runs, seed })));
  const curves = CONTENDERS.map((strategy, index) => inTurn(() => growths[index].about({ strategy, seed })));
  byId("standings").replaceChildren(...CONTENDERS.flatMap((strategy, index) => rows(strategy, showings[index])));
  renderGrowthTable(curves);
  const picture = drawGrowth(curves.map(({ answer }) => answer));
  return curves.every(({ answer }) => answer)
    ? [{ kind: "chart", n, picture, lines: [t("growth"), t("growth_key")] }]
    : [];
}

const share = (/** @type {Showing} */ { solved, runs }) =>
  (solved < runs ? Math.min(0.999, solved / runs) : 1).toLocaleString(language(), {
    style: "percent",
    maximumFractionDigits: solved / runs < 0.001 ? 2 : 1,
  });

/**
 * @param {Contender} strategy
 * @param {Status<Showing>} status
 */
function rows(strategy, { answer, why }) {
  const figures = answer?.runs
    ? [share(answer), mean(answer.mean_steps_solved), mean(answer.mean_tried)].map((text) => html("td", {}, text))
    : [html("td", { colspan: 3, class: "muted" }, t(why ?? "too_slow"))];
  const cut = answer?.runs && answer.stopped ? ` ${t("fewer_runs", { count: answer.runs })}` : "";
  return [
    html("tr", { "data-strategy": strategy }, html("th", { scope: "row" }, t(`strategy_${strategy}`)), ...figures),
    html("tr", { class: "why full" }, html("td", { colspan: 4, class: "muted" }, t(`strategy_${strategy}_why`) + cut)),
  ];
}
