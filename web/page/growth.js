// How each strategy's steps grow with n, as a chart and as a table.

/** @import { Growth, Showing } from "./facts.js" */
/** @import { Status } from "./inquiry.js" */
import { curve, drawChart } from "./chart.js";
import { byId, html, say, svg } from "./dom.js";
import { state } from "./state.js";
import { CONTENDERS } from "./strategies.js";
import { mean, number, t } from "./words.js";

/** The chart's top, as a power of ten. No search is given that many steps. */
const TOP = 6;
const LEGEND_LINE = 19;
const MARKS = [
  "m-3-3h6v6h-6z",
  "m-3.5 0a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0",
  "m0-4.5 4.5 8h-9z",
  "m0-4.5 4.5 4.5-4.5 4.5-4.5-4.5z",
];

/** @param {Status<Growth>[]} curves */
export function renderGrowthTable(curves) {
  const sizes = longest(curves.map(({ answer }) => answer));
  const text = (/** @type {Showing | undefined} */ at) => (at ? (at.runs ? mean(at.mean_steps_solved) : "✕") : "");
  const head = html("tr", {}, html("th", {}, "n"), ...sizes.map((n) => html("th", {}, String(n))));
  const body = curves.map(({ answer, why }, index) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, t(`strategy_${CONTENDERS[index]}`)),
      ...(answer
        ? sizes.map((_, column) => html("td", {}, text(answer.sizes[column])))
        : [html("td", { colspan: 8 }, t(why))]),
    ),
  );
  byId("growth-table").replaceChildren(html("thead", {}, head), html("tbody", {}, ...body));
  say("growth-gap", curves.some(({ why }) => why === "too_hard") ? t("growth_gap") : "");
}

/** @param {(Growth | undefined)[]} curves */
const longest = (curves) => [...new Set(curves.flatMap((growth) => growth?.sizes.map(({ n }) => n) ?? []))];

/** @param {(Growth | undefined)[]} curves */
export function drawGrowth(curves) {
  const [host, height] = [byId("growth"), state.embed ? 220 : 320];
  const across = host.clientWidth > 460 ? 2 : 1;
  const perColumn = CONTENDERS.length / across;
  const axes = {
    x: {
      ticks: [4, 8, 12, 16, 20, 24, 28, 32].map((n) => /** @type {[number, string]} */ ([n, String(n)])),
      name: "n",
    },
    y: {
      ticks: Array.from(
        { length: TOP + 1 },
        (_, power) => /** @type {[number, string]} */ ([power, power < TOP ? number(10 ** power) : "✕"]),
      ),
    },
    below: perColumn * LEGEND_LINE + 8,
  };
  return drawChart(host, height, axes, (at, width) =>
    CONTENDERS.map((strategy, index) => {
      const sizes = curves[index]?.sizes ?? [];
      const points = sizes.flatMap(({ n, mean_steps_solved: steps }) => (steps ? [at(n, Math.log10(steps))] : []));
      const ends = sizes.filter(({ runs }) => !runs).map(({ n }) => at(n, TOP));
      const [x, y] = [
        4 + (Math.floor(index / perColumn) * width) / 2,
        height + ((index % perColumn) + 1) * LEGEND_LINE,
      ];
      // Colour tells the four of a family apart, and so does the mark. Dashes tell the families apart.
      const mark = (/** @type {[number, number]} */ [left, top]) =>
        svg("path", { class: "mark", d: `M${left} ${top}${MARKS[index % 4]}` });
      const look = index < 4 ? "" : "dashed";
      return svg(
        "g",
        { class: `series series-${index % 4}` },
        curve(look, points),
        ...points.map(mark),
        ...ends.flatMap((end) => [
          curve("ahead", [...points.slice(-1), end]),
          svg("path", { class: "curve", d: `M${end}m-4-4l8 8m0-8-8 8` }),
        ]),
        curve(look, [
          [x, y - 4],
          [x + 34, y - 4],
        ]),
        mark([x + 17, y - 4]),
        svg("text", { class: "start", x: x + 42, y }, t(`strategy_${strategy}`)),
      );
    }),
  );
}
