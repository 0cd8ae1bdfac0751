// The backtracking strategies on the board that is being watched, by their counters.

/** @import { Search } from "./run.js" */
import { byId, details, html } from "./dom.js";
import { Inquiry } from "./inquiry.js";
import { Run } from "./run.js";
import { redraw } from "./state.js";
import { BACKTRACKING } from "./strategies.js";
import { number, t } from "./words.js";

/** A strategy that needs more steps than this shows how far it came. */
const MAX_STEPS = 20_000_000;

/**
 * @param {Search} search
 * @param {AbortSignal} signal
 */
async function explored(search, signal) {
  const run = new Run(search);
  await run.explore(MAX_STEPS, signal);
  return run;
}

const runs = BACKTRACKING.map(() => new Inquiry(explored));

byId("compare").addEventListener("toggle", redraw);

/** @param {Search} search */
export function renderComparison(search) {
  const rows = (details("compare").open ? BACKTRACKING : []).map((strategy, index) => {
    const { answer: run, why } = runs[index].about({ ...search, strategy });
    const name = html("th", { scope: "row" }, t(`strategy_${strategy}`));
    if (!run) return html("tr", {}, name, html("td", { colspan: 2, class: "muted" }, t(why)));
    const { tried, placed } = (run.total ?? run.furthest).tally;
    const cells = [tried, placed].map((count) => html("td", {}, run.total ? number(count) : t("more_than", { count })));
    return html("tr", {}, name, ...cells);
  });
  byId("comparison").replaceChildren(...rows);
}
