// What the watch view says about a step: the explanation, the pseudocode and the counters.

/** @import { TreeStep } from "./facts.js" */
/** @import { Stretch } from "./run.js" */
/** @import { Key } from "./words.js" */
import { byId, html } from "./dom.js";
import { names, rank, rankOf } from "./squares.js";
import { state } from "./state.js";
import { LESSONS } from "./strategies.js";
import { number, t } from "./words.js";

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
    return foreseen(stretch, taken) ?? (step ? sentence(step) : t("explain_start"));
  }
  const count = stretch.tally.solutions + among(stretch, taken, "solution");
  if (count) return t(isOwn ? "search_over_given" : "search_over", { count });
  return t(isOwn ? "search_failed_given" : "search_failed");
}

/**
 * For a search that looks ahead, the squares of other rows that the last step took away or gave back.
 * @param {Stretch} stretch
 * @param {number} taken
 */
export function changedBy({ steps, nodes, node }, taken) {
  const last = steps[taken - 1];
  if (!last?.square || !nodes[last.node].foresight) return [];
  const [before, after] = [nodes[steps[taken - 2]?.node ?? node].marks, nodes[last.node].marks];
  const isChanged = (/** @type {number} */ index) => (before[index] === ".") !== (after[index] === ".");
  return names(state.watch.n).filter((name, index) => isChanged(index) && rankOf(name) !== rankOf(last.square ?? ""));
}

/**
 * The sentence for a step, where the search has looked at the other rows.
 * @param {Stretch} stretch
 * @param {number} taken
 */
function foreseen(stretch, taken) {
  const { step, square, row, node } = stretch.steps[taken - 1] ?? {};
  const { remaining, tightest } = stretch.nodes[node]?.foresight ?? {};
  if (!remaining) return undefined;
  const { n } = state.watch;
  const count = changedBy(stretch, taken).length;
  if (step === "place" && tightest) {
    return t("explain_tightest", { square, row: rank(tightest, n), count: remaining[tightest - 1] });
  }
  if (step === "place" && count) return t("explain_struck", { square, count });
  if (step === "try" && !LESSONS[state.watch.strategy].lines.some(([kind]) => kind === "reject")) {
    return t("explain_next_left", { square });
  }
  if (step === "remove" && count) {
    // After another removal, that queen's row has run out of squares, and no dead end has said so.
    const before = stretch.steps[taken - 2];
    const spent = before?.step === "remove" ? `${t("explain_row_spent", { row: rankOf(before.square ?? "") })} ` : "";
    return spent + t("explain_restored", { square, count });
  }
  const skipped = remaining.slice(0, (row ?? 1) - 1).filter((left) => left !== null).length;
  return row && skipped && !tightest ? t("explain_ahead", { row: rank(row, n), count: skipped }) : undefined;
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
  const { strategy, blocked } = state.watch;
  const lines = LESSONS[strategy].lines.map(([kind, key, indent]) => {
    const text = t(kind === "reject" && blocked.length ? "code_reject_blocked" : key);
    const line = html("li", kind === current ? { "aria-current": "step" } : {}, text);
    line.style.setProperty("--indent", String(indent));
    return line;
  });
  byId("code").replaceChildren(...lines);
  const count = (/** @type {(typeof COUNTERS)[number]} */ [name, kind]) =>
    stretch ? number(stretch.tally[name] + among(stretch, taken, kind)) : "–";
  showCounters("counters", Object.fromEntries(COUNTERS.map((counter) => [counter[0], count(counter)])));
}

/**
 * @param {string} id
 * @param {Partial<Record<Key, string>>} counters
 */
export function showCounters(id, counters) {
  const entries = /** @type {[Key, string][]} */ (Object.entries(counters));
  byId(id).replaceChildren(
    ...entries.map(([name, text]) =>
      html("div", {}, html("dt", {}, t(name)), html("dd", { id: `count-${name}` }, text)),
    ),
  );
}
