// The view in which a local search moves the queens.

/** @import { Costs, Journey, Local, NamedMove } from "./facts.js" */
/** @import { Drawing } from "./picture.js" */
/** @import { Figure } from "./save.js" */
import { Board } from "./board.js";
import { curve, drawChart } from "./chart.js";
import { byId, input, onChange, onClick, say, select, svg } from "./dom.js";
import { inquiry } from "./inquiry.js";
import { showCounters } from "./lesson.js";
import { MAX_SEED } from "./link.js";
import { bare } from "./picture.js";
import { pause, reels, renderPlayback } from "./playback.js";
import { names, rankOf } from "./squares.js";
import { state, update } from "./state.js";
import { language, number, t } from "./words.js";

const board = new Board(byId("local-board"), pick);
const [journeys, weighings] = [inquiry("wander"), inquiry("costs")];
/** The queens on show, row by row. */
let standing = /** @type {string[]} */ ([]);

reels.local = {
  end: () => journeys.status.answer?.moves.length,
  isReady: () => !!journeys.status.answer && !!weighings.status.answer,
};

/** @param {Partial<typeof state.local>} changes */
function restart(changes) {
  pause();
  update("local", { ...changes, step: 0, tour: false, loop: [] });
}

export const size = () => state.local.n;
export const resize = (/** @type {number} */ n) => restart({ n, start: [] });

/** @type {(queens: string[], square: string) => string[]} */
const moved = (queens, square) => queens.map((queen) => (rankOf(queen) === rankOf(square) ? square : queen));

/** @param {string} square */
function pick(square) {
  if (standing.length !== size() || standing.includes(square)) return;
  standing = moved(standing, square);
  restart({ start: standing });
}

onClick("restart", () => restart({ seed: (state.local.seed + 1) % (MAX_SEED + 1), start: [] }));
onChange("local-strategy", () => restart({ strategy: /** @type {Local} */ (select("local-strategy").value) }));
onChange("seed", () => {
  const seed = input("seed").valueAsNumber;
  if (Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED) restart({ seed });
  else input("seed").valueAsNumber = state.local.seed;
});

/** @returns {Figure[]} */
export function render() {
  const { n, strategy, seed, start, step } = state.local;
  const run = journeys.about({ n, queens: start, strategy, seed });
  const journey = run.answer;
  if (journey && step > journey.moves.length) {
    update("local", { step: journey.moves.length });
    return [];
  }
  const stepLabel = renderPlayback();
  renderControls();
  const queens = journey?.moves.slice(0, step).reduce((before, { to }) => moved(before, to), journey.queens);
  const { answer: costs, isDue, why } = queens ? weighings.about({ n, queens }) : { ...run, answer: undefined };
  if (isDue && board.n === n) return [];
  standing = queens ?? [];
  if (!journey || !costs) {
    if (!isDue && why !== "working") pause();
    board.draw(bare(n, standing));
    for (const id of ["plot", "local-counters"]) byId(id).replaceChildren();
    say("explanation", isDue || !why ? "" : t(why));
    return [];
  }

  const [attacks, next] = [[journey, ...journey.moves].map((it) => it.attacks), journey.moves.at(step)];
  const now = t("attacking_pairs", { count: attacks[step] });
  const sentences = next ? [now, t("next_move", { ...moveFacts(next) }), reason(next)] : ending(journey, now);
  board.draw(drawing(costs, attacks[step], next));
  say("explanation", sentences.join(" "));
  const heat = (next ?? journey.moves.at(-1))?.reason === "chance" ? (next ?? journey.moves.at(-1)) : undefined;
  showCounters("local-counters", {
    pairs: number(attacks[step]),
    moves: number(step),
    ...(heat && "temperature" in heat ? { temperature: decimal(heat.temperature) } : {}),
  });
  const title = `${t(`strategy_${strategy}`)} · ${t("board", { n })} · ${stepLabel}`;
  return [
    { kind: "board", n, picture: board.picture, lines: [title, ...sentences, t("costs_key")] },
    { kind: "chart", n, picture: plot(attacks, step), lines: [t("plot"), title] },
  ];
}

function renderControls() {
  const { strategy, seed } = state.local;
  select("local-strategy").value = strategy;
  say("local-note", t(`strategy_${strategy}_is`));
  if (document.activeElement !== input("seed")) input("seed").valueAsNumber = seed;
}

/** @type {(journey: Journey, now: string) => string[]} */
const ending = (journey, now) =>
  journey.ending === "solution" ? [t("solved")] : [now, t(`ending_${journey.ending}`), ...hopeless()];
const hopeless = () => (size() === 2 || size() === 3 ? [t("size_unsolvable")] : []);
const moveFacts = (/** @type {NamedMove} */ { from, to, attacks }) => ({ from, to, count: attacks });
const decimal = (/** @type {number} */ value) => value.toLocaleString(language(), { maximumSignificantDigits: 2 });

/** @param {NamedMove} move */
function reason(move) {
  switch (move.reason) {
    case "best":
      return t(move.ties > 1 ? "why_one_of_best" : "why_best", { count: move.ties });
    case "level":
      return t("why_level", { number: move.number, limit: move.limit });
    case "least_attacked":
      return t("why_least_attacked", { from: move.from, to: move.to });
    case "chance": {
      const taken = move.chance < 1 ? t("why_worse", { chance: decimal(100 * move.chance) }) : t("why_no_worse");
      return move.refused ? `${taken} ${t("why_refused", { count: move.refused })}` : taken;
    }
  }
}

/**
 * @param {Costs} board
 * @param {number} attacks
 * @param {NamedMove | undefined} next
 * @returns {Drawing}
 */
function drawing({ costs, attacked }, attacks, next) {
  const { n } = state.local;
  const moves = names(n).flatMap((square, index) =>
    standing.includes(square) ? [] : [{ square, cost: costs[index] }],
  );
  const weighed = moves.filter(({ square }) => next?.reason !== "least_attacked" || rankOf(square) === rankOf(next.to));
  const least = Math.min(attacks, ...weighed.map(({ cost }) => cost));
  return {
    ...bare(n, standing),
    numbers: Object.fromEntries(attacks ? moves.map(({ square, cost }) => [square, cost]) : []),
    below: attacks,
    lit: attacks ? weighed.filter(({ cost }) => cost === least).map(({ square }) => square) : [],
    notes: Object.fromEntries([...attacked.map((queen) => [queen, "clash"]), ...(next ? [[next.to, "place"]] : [])]),
    move: next && [next.from, next.to],
  };
}

/**
 * @param {number[]} attacks
 * @param {number} step
 */
function plot(attacks, step) {
  /** @type {(most: number) => [number, string][]} */
  const ticks = (most) => [...new Set([0, Math.round(most / 2), most])].map((value) => [value, number(value)]);
  const axes = {
    x: { ticks: ticks(attacks.length - 1), name: t("moves") },
    y: { ticks: ticks(Math.max(1, ...attacks)) },
  };
  return drawChart(byId("plot"), state.embed ? 110 : 190, axes, (at) => {
    const points = attacks.map((count, index) => at(index, count));
    const [cx, cy] = points[step];
    return [
      curve("ahead", points),
      curve("so-far", points.slice(0, step + 1)),
      svg("circle", { class: "now", cx, cy, r: 4 }),
    ];
  });
}
