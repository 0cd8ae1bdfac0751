// What the watch view says about a step: the explanation, the pseudocode and the counters.

/** @import { Step } from "./facts.js" */
/** @import { Stretch } from "./run.js" */
import { byId, html, say } from "./dom.js";
import { state } from "./state.js";
import { number, t } from "./words.js";

/** Each line of the pseudocode: the step that it takes, and its indent. */
const CODE = /** @type {const} */ ([
  ["start", 0],
  ["solution", 1],
  ["try", 1],
  ["reject", 2],
  ["place", 2],
  ["remove", 2],
  ["dead_end", 1],
]);
const COUNTERS = /** @type {const} */ ([
  ["tried", "try"],
  ["placed", "place"],
  ["removed", "remove"],
  ["solutions", "solution"],
]);

/**
 * @param {Stretch} stretch
 * @param {number} taken How many of its steps are taken.
 */
export function explain(stretch, taken) {
  const step = stretch.steps[taken - 1];
  const count = (/** @type {string} */ kind) =>
    stretch.steps.slice(0, taken).filter(({ step }) => step === kind).length;
  const solutions = stretch.tally.solutions + count("solution");
  const over = stretch.last && taken === stretch.steps.length && step?.step !== "solution";
  const ending = solutions ? t("search_over", { count: solutions }) : t("search_failed");
  say("explanation", over ? ending : step ? sentence(step) : t("explain_start"));

  const lines = CODE.map(([kind, indent]) => {
    const text = kind === "try" ? t(`code_try_${state.strategy}`) : t(`code_${kind}`);
    const line = html("li", kind === (step?.step ?? "start") ? { "aria-current": "step" } : {}, text);
    line.style.setProperty("--indent", String(indent));
    return line;
  });
  byId("code").replaceChildren(...lines);
  const counters = COUNTERS.map(([name, kind]) =>
    html(
      "div",
      {},
      html("dt", {}, t(name)),
      html("dd", { id: `count-${name}` }, number(stretch.tally[name] + count(kind))),
    ),
  );
  byId("counters").replaceChildren(...counters);
}

/** @param {Step} step */
function sentence({ step, square, attacker, line, row }) {
  if (step === "reject" && !line) return t("explain_taken", { square });
  if (step === "dead_end" && !row) return t("explain_no_later");
  return t(`explain_${step}`, { square, attacker, row, along: line && t(`along_${line}`) });
}
