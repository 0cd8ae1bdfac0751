// The three strategies side by side, by their counters.

/** @import { Search } from "./facts.js" */
import { Latest, showingWork } from "./ask.js";
import { byId, details, html } from "./dom.js";
import { Run } from "./run.js";
import { STRATEGIES } from "./state.js";
import { language, number, t } from "./words.js";

/** A strategy that needs more steps than this shows how far it came. */
const MAX_STEPS = 20_000_000;

const latest = new Latest();
let compared = "";

/** @param {Search} search */
export async function compare({ n, queens, all }) {
  const key = JSON.stringify([n, queens, all, details("compare").open, language()]);
  if (key === compared) return;
  compared = key;
  const signal = latest.start();
  byId("comparison").replaceChildren();
  for (const strategy of details("compare").open ? STRATEGIES : []) {
    const run = new Run({ n, queens, all, strategy });
    await showingWork(run.explore(MAX_STEPS, signal));
    const { tried, placed } = (run.total ?? run.furthest).tally;
    const cells = [tried, placed].map((count) => html("td", {}, run.total ? number(count) : t("more_than", { count })));
    byId("comparison").append(html("tr", {}, html("th", { scope: "row" }, t(`strategy_${strategy}`)), ...cells));
  }
}
