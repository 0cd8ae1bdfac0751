// What the watch view says about a step: the explanation, the pseudocode and the counters.

/** @import { TreeStep } from "./facts.js" */
/** @import { Stretch } from "./run.js" */
import { byId, html } from "./dom.js";
import { rank } from "./squares.js";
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

/** @type {(stretch: Stretch, taken: number, kind: string) => number} */
const among = (stretch, taken, kind) => stretch.steps.slice(0, taken).filter(({ step }) => step === kind).length;

/**
 * @param {Stretch} stretch
 * @param {number} taken How many of its steps are taken.
 */
export function explanation(stretch, taken) {
  const [step, isOwn] = [stretch.steps[taken - 1], state.watch.given.length > 0];
  if (!stretch.last || taken < stretch.steps.length || step?.step === "solution") {
    return step ? sentence(step) : t("explain_start");
  }
  const count = stretch.tally.solutions + among(stretch, taken, "solution");
  if (count) return t(isOwn ? "search_over_given" : "search_over", { count });
  return t(isOwn ? "search_failed_given" : "search_failed");
}

/** @param {TreeStep} step */
function sentence({ step, square, attacker, line, row }) {
  if (step === "reject" && !line) return t(attacker ? "explain_taken" : "explain_blocked", { square });
  if (step === "dead_end" && !row) return t("explain_no_later");
  const facts = { square, attacker, row: row && rank(row, state.watch.n), along: line && t(`along_${line}`) };
  return t(`explain_${step}`, facts);
}

/**
 * The pseudocode and the counters.
 * @param {Stretch | undefined} stretch Without it, no line is current and no counter known.
 * @param {number} taken
 */
export function renderLesson(stretch, taken) {
  const current = stretch && (stretch.steps[taken - 1]?.step ?? "start");
  const lines = CODE.map(([kind, indent]) => {
    const { strategy, blocked } = state.watch;
    const key = kind === "reject" && blocked.length ? "reject_blocked" : kind;
    const text = key === "try" ? t(`code_try_${strategy}`) : t(`code_${key}`);
    const line = html("li", kind === current ? { "aria-current": "step" } : {}, text);
    line.style.setProperty("--indent", String(indent));
    return line;
  });
  byId("code").replaceChildren(...lines);
  const counters = COUNTERS.map(([name, kind]) => {
    const count = stretch ? number(stretch.tally[name] + among(stretch, taken, kind)) : "–";
    return html("div", {}, html("dt", {}, t(name)), html("dd", { id: `count-${name}` }, count));
  });
  byId("counters").replaceChildren(...counters);
}
