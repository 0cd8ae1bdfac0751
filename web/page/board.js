// Draws a board from its marks. It knows no rule of the game.

import { html, svg } from "./dom.js";
import { file, names } from "./squares.js";
import { t } from "./words.js";

/**
 * @typedef {object} Drawing
 * @property {string} marks A character a square, row by row.
 * @property {boolean} [shading] Whether to show the attacked squares.
 * @property {Record<string, string>} [notes] For some squares, why they stand out.
 * @property {[string, string][]} [lines] Pairs of squares to join.
 */

/** @type {Record<string, import("./words.js").Key>} */
const LABELS = { Q: "square_queen", x: "square_attacked", "#": "square_blocked", ".": "square_empty" };

export class Board {
  #n = 0;
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #grid = html("div");
  #lines = svg("svg");
  #host;
  #onPick;

  /**
   * @param {HTMLElement} host
   * @param {(square: string) => void} [onPick] Makes the squares buttons.
   */
  constructor(host, onPick) {
    this.#host = host;
    this.#onPick = onPick;
  }

  /** @param {Drawing} drawing */
  draw({ marks, shading = false, notes = {}, lines = [] }) {
    const n = Math.sqrt(marks.length);
    if (n !== this.#n) this.#build(n);
    this.#grid.ariaLabel = t("board", { n });
    const labels = Object.fromEntries(Object.entries(LABELS).map(([mark, key]) => [mark, t(key)]));
    [...this.#cells].forEach(([name, cell], index) => {
      const mark = marks[index] === "x" && !shading ? "." : marks[index];
      const label = `${name}, ${labels[mark]}${notes[name] === "clash" ? `, ${labels.x}` : ""}`;
      if (cell.dataset.mark !== mark) cell.dataset.mark = mark;
      if (cell.ariaLabel !== label) cell.ariaLabel = label;
      if (notes[name]) cell.dataset.note = notes[name];
      else delete cell.dataset.note;
    });
    this.#lines.replaceChildren(...lines.map(([from, to]) => this.#line(from, to)));
  }

  /** @param {number} n */
  #build(n) {
    this.#n = n;
    this.#cells = new Map(names(n).map((name, index) => [name, this.#cell(name, index)]));
    const cells = [...this.#cells.values()];
    const each = (/** @type {(line: number) => HTMLElement} */ make) => Array.from({ length: n }, (_, i) => make(i));
    const rows = each((row) => html("div", { role: "row" }, ...cells.slice(row * n, (row + 1) * n)));
    this.#grid = html("div", { class: "board", role: this.#onPick ? "grid" : "table" }, ...rows);
    this.#lines = svg("svg", { class: "lines", viewBox: `-.5 -.5 ${n} ${n}`, "aria-hidden": "true" });
    const frame = html(
      "div",
      { class: "frame" },
      html("div", { class: "ranks", "aria-hidden": "true" }, ...each((row) => html("span", {}, String(n - row)))),
      html("div", { class: "field" }, this.#grid, this.#lines),
      html("div", { class: "files", "aria-hidden": "true" }, ...each((column) => html("span", {}, file(column)))),
    );
    frame.style.setProperty("--n", String(n));
    this.#host.replaceChildren(frame);
  }

  /**
   * @param {string} name
   * @param {number} index
   */
  #cell(name, index) {
    const [n, pick] = [this.#n, this.#onPick];
    const [row, column] = [Math.floor(index / n), index % n];
    const look = { class: (n - row + column) % 2 ? "square dark" : "square", "data-square": name };
    const queen = svg("svg", { "aria-hidden": "true" }, svg("use", { href: "#queen" }));
    if (!pick) return html("div", { ...look, role: "cell" }, queen);

    const cell = html("button", { ...look, role: "gridcell", tabindex: index ? -1 : 0 }, queen);
    cell.addEventListener("click", () => pick(name));
    // The board is one stop for Tab, and the arrow keys move within it.
    cell.addEventListener("focus", () => this.#cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1)));
    /** @type {Record<string, number>} */
    const targets = {
      ArrowUp: row ? index - n : index,
      ArrowDown: row < n - 1 ? index + n : index,
      ArrowLeft: column ? index - 1 : index,
      ArrowRight: column < n - 1 ? index + 1 : index,
      Home: row * n,
      End: row * n + n - 1,
    };
    cell.addEventListener("keydown", (event) => {
      if (!(event.key in targets) || event.altKey) return;
      event.preventDefault();
      [...this.#cells.values()][targets[event.key]].focus();
    });
    return cell;
  }

  /**
   * A line that stops short of the queens at its ends.
   * @param {string} from
   * @param {string} to
   */
  #line(from, to) {
    const [[x1, y1], [x2, y2]] = [from, to].map((name) => place([...this.#cells.keys()].indexOf(name), this.#n));
    const gap = 0.46 / (Math.hypot(x2 - x1, y2 - y1) || 1);
    const [dx, dy] = [(x2 - x1) * gap, (y2 - y1) * gap];
    return svg("line", { x1: x1 + dx, y1: y1 + dy, x2: x2 - dx, y2: y2 - dy });
  }
}

/** @type {(index: number, n: number) => [number, number]} */
const place = (index, n) => [index % n, Math.floor(index / n)];

/**
 * The drawing of a verdict, with its faults marked.
 * @param {import("./facts.js").Verdict} verdict
 */
export function withFaults({ marks, attacks, on_blocked }) {
  const faulty = [...attacks.flatMap((attack) => attack.squares), ...on_blocked];
  const notes = Object.fromEntries(faulty.map((square) => [square, "clash"]));
  return { marks, notes, lines: attacks.map((attack) => attack.squares) };
}

/**
 * A solution as a small picture, light enough to show by the dozen.
 * @param {string[]} queens
 */
export function thumbnail(queens) {
  const [n, squares] = [queens.length, names(queens.length)];
  const dark = svg("path", { d: queens.map((_, row) => `M${(n - 1 - row) % 2} ${row}.5H${n}`).join("") });
  const pieces = queens.map((queen) => {
    const [x, y] = place(squares.indexOf(queen), n);
    return svg("use", { href: "#queen", x, y, width: 1, height: 1 });
  });
  const look = { class: "thumbnail", viewBox: `0 0 ${n} ${n}`, role: "img", "aria-label": queens.join(" ") };
  return svg("svg", look, dark, ...pieces);
}
