// A board as SVG: on the screen, in the gallery and in a saved file alike. It knows no rule of the game.

/** @import { StepKind, Verdict } from "./facts.js" */
import { svg } from "./dom.js";
import { names } from "./squares.js";

/** @typedef {StepKind | "clash" | "hint" | "wrong"} Note */
/**
 * @typedef {object} Drawing
 * @property {string} marks A character a square, row by row.
 * @property {boolean} [shading] Whether to show the attacked squares.
 * @property {string[]} [given] The queens that stay where they are.
 * @property {string[]} [crosses] The squares that a player has ruled out.
 * @property {string[]} [lane] A row or column to frame.
 * @property {string[]} [supposed] Queens that are only thought of, in order.
 * @property {string[]} [lit] Squares that stand out by their ground.
 * @property {Record<string, number>} [numbers] For some squares, a number to show.
 * @property {number} [below] Numbers below this one stand out.
 * @property {(number | null)[]} [remaining] For each row, a number to show beside it.
 * @property {[string, string]} [move] An arrow along a row.
 * @property {Record<string, Note>} [notes] For some squares, why they stand out.
 * @property {[string, string][]} [lines] Pairs of squares to join.
 */
/** @typedef {{ name: string, mark: string, x: number, y: number }} Spot */

/** @type {(x: number, y: number, radius: number) => string} */
const circle = (x, y, r) => `M${x} ${y}m${-r} 0a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;

const QUEEN = [
  "M.27 .72 .17 .33.35 .52.37 .23.5 .48.63 .23.65 .52.83 .33.73 .72ZM.26 .76H.74V.85H.26Z",
  circle(0.17, 0.3, 0.055) + circle(0.37, 0.19, 0.055) + circle(0.63, 0.19, 0.055) + circle(0.83, 0.3, 0.055),
];

/** @type {(look: string, spot: Spot) => SVGElement} */
const queen = (look, { name, x, y }) =>
  svg(
    "g",
    { class: look, "data-at": name, transform: `translate(${x} ${y})` },
    ...QUEEN.map((d) => svg("path", { d })),
  );

/** @type {(look: string, spot: Spot) => SVGElement} */
const ring = (look, { x, y }) => svg("circle", { class: look, cx: x + 0.5, cy: y + 0.5, r: 0.45 });

/** @type {(look: string, first: Spot, last: Spot) => SVGElement} */
const frame = (look, { x, y }, last) =>
  svg("rect", { class: look, x: x + 0.04, y: y + 0.04, width: last.x - x + 0.92, height: last.y - y + 0.92 });

/** @type {(spot: Spot, index: number) => SVGElement} */
const numeral = ({ x, y }, index) => svg("text", { class: "numeral", x: x + 0.5, y: y + 0.74 }, String(index + 1));

/**
 * It is scaled down from a normal size, because renderers mangle tiny fonts.
 * @type {(look: string, place: { x: number, y: number }, value: number) => SVGElement}
 */
const figure = (look, { x, y }, value) =>
  svg(
    "text",
    { class: look, transform: `translate(${x + 0.5} ${y + 0.5}) scale(${value > 99 ? 0.022 : 0.028})`, y: 5.5 },
    String(value),
  );

/** @type {(from: Spot, to: Spot) => SVGElement} It runs under the numbers of its row. */
function arrow(from, to) {
  const way = Math.sign(to.x - from.x);
  const d = `M${from.x + 0.5 + 0.3 * way} ${to.y + 0.84}H${to.x + 0.5 - 0.3 * way}m${-0.14 * way} -.1l${0.14 * way} .1l${-0.14 * way} .1`;
  return svg("path", { class: "arrow", d });
}

/** @param {Drawing} drawing */
export function picture(drawing) {
  const {
    marks,
    shading = false,
    given = [],
    crosses = [],
    lane = [],
    supposed = [],
    notes = {},
    lines = [],
  } = drawing;
  const { lit = [], numbers = {}, below = 0, remaining = [], move } = drawing;
  const n = Math.sqrt(marks.length);
  const spots = names(n).map((name, index) => ({ name, mark: marks[index], x: index % n, y: Math.floor(index / n) }));
  const byName = new Map(spots.map((spot) => [spot.name, spot]));
  const at = (/** @type {string} */ name) => /** @type {Spot} */ (byName.get(name));
  const isDark = (/** @type {Spot} */ { x, y }) => (n - y + x) % 2 === 1;
  const marked = (/** @type {string} */ mark) => spots.filter((spot) => spot.mark === mark);
  const attacked = shading ? marked("x") : [];
  const area = (/** @type {string} */ look, /** @type {Spot[]} */ some, shape = "h1v1h-1z") =>
    some.length ? [svg("path", { class: look, d: some.map(({ x, y }) => `M${x} ${y}${shape}`).join("") })] : [];
  const noted = Object.entries(notes).map(([name, note]) => ({ ...at(name), note }));
  const ghosts = noted.filter(({ mark, note }) => mark !== "Q" && ["try", "reject", "remove"].includes(note));
  const owned = (/** @type {string} */ usual, /** @type {Spot} */ { name }) =>
    given.includes(name) ? `${usual} given` : usual;
  const deadEnd = noted.find(({ note }) => note === "dead_end");

  return svg(
    "svg",
    { class: "picture", viewBox: `0 0 ${n} ${n}`, "aria-hidden": "true" },
    svg("rect", { class: "ground", width: n, height: n }),
    ...area("ground dark", spots.filter(isDark)),
    ...area("ground attacked", attacked),
    ...area("ground attacked dark", attacked.filter(isDark)),
    ...area("ground lit", lit.map(at)),
    // A dot as well as a colour, for those who cannot tell the colours apart.
    ...area(
      "dots",
      attacked.filter(({ name }) => !crosses.includes(name)),
      "m.44 .5a.06 .06 0 0 0 .12 0a.06 .06 0 0 0-.12 0",
    ),
    ...area("ground blocked", marked("#")),
    ...area("bars", marked("#"), "l1 1m0-1l-1 1"),
    ...area("crosses", crosses.map(at), "m.32 .32l.36 .36m0-.36l-.36 .36"),
    ...area("ground plinth", given.map(at)),
    ...marked("Q").map((spot) => queen(owned("queen", spot), spot)),
    ...[...ghosts, ...supposed.map(at)].map((spot) => queen("queen ghost", spot)),
    ...noted.filter(({ note }) => note !== "dead_end").map((spot) => ring(owned(`note ${spot.note}`, spot), spot)),
    ...(deadEnd ? [frame("note dead_end", { ...deadEnd, x: 0 }, { ...deadEnd, x: n - 1 })] : []),
    ...(lane.length ? [frame("lane", at(lane[0]), at(lane[n - 1]))] : []),
    svg(
      "g",
      { class: "lines" },
      ...lines.map(([from, to]) => line(at(from), at(to), at(to).mark === "Q" || to in notes)),
    ),
    ...(move ? [arrow(at(move[0]), at(move[1]))] : []),
    ...Object.entries(numbers).map(([name, value]) => figure(value < below ? "cost better" : "cost", at(name), value)),
    ...remaining.flatMap((count, y) =>
      count === null ? [] : [figure(count ? "left" : "left none", { x: n, y }, count)],
    ),
    ...(supposed.length > 1 ? supposed.map(at).map(numeral) : []),
  );
}

/**
 * A line that stops short of the queens at its ends. Between neighbours it would vanish, so there it goes further.
 * @param {Spot} from
 * @param {Spot} to
 * @param {boolean} endsAtQueen
 */
function line(from, to, endsAtQueen) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const gap = (length > 1 ? 0.45 : 0.3) / length;
  const [dx, dy] = [(to.x - from.x) * gap, (to.y - from.y) * gap];
  const end = endsAtQueen ? { x2: to.x + 0.5 - dx, y2: to.y + 0.5 - dy } : { x2: to.x + 0.5, y2: to.y + 0.5 };
  return svg("line", { x1: from.x + 0.5 + dx, y1: from.y + 0.5 + dy, ...end });
}

/**
 * Queens of which nothing more is known.
 * @param {number} n
 * @param {string[]} queens
 * @param {string[]} blocked
 * @returns {Drawing}
 */
export function bare(n, queens, blocked = []) {
  const mark = (/** @type {string} */ name) => (queens.includes(name) ? "Q" : blocked.includes(name) ? "#" : ".");
  return { marks: names(n).map(mark).join("") };
}

/**
 * The drawing of a verdict, with its faults marked.
 * @param {Verdict} verdict
 * @returns {Drawing}
 */
export function withFaults({ marks, attacks, attacked, on_blocked }) {
  const faulty = [...attacked.map(([queen]) => queen), ...on_blocked];
  const notes = Object.fromEntries(faulty.map((square) => [square, /** @type {Note} */ ("clash")]));
  return { marks, notes, lines: [...attacks.map((attack) => attack.squares), ...attacked] };
}
