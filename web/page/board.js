// A board's picture with its coordinates, under a grid of squares for fingers, keys and screen readers.

/** @import { Drawing } from "./picture.js" */
import { html, svg } from "./dom.js";
import { picture } from "./picture.js";
import { file, names } from "./squares.js";
import { t } from "./words.js";

/** @type {Record<string, import("./words.js").Key>} */
const LABELS = { Q: "square_queen", x: "square_attacked", "#": "square_blocked", ".": "square_empty" };

export class Board {
  n = 0;
  picture = svg("svg");
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #grid = html("div");
  /** @type {string | undefined} */
  #followed;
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
  draw(drawing) {
    const { marks, shading = false, given = [], crosses = [], notes = {}, numbers = {} } = drawing;
    const n = Math.sqrt(marks.length);
    if (n !== this.n) this.#build(n);
    this.#grid.ariaLabel = t("board", { n });
    const labels = Object.fromEntries(Object.entries(LABELS).map(([mark, key]) => [mark, t(key)]));
    const crossed = t("square_crossed");
    [...this.#cells].forEach(([name, cell], index) => {
      const mark = marks[index] === "x" && !shading ? "." : marks[index];
      const content = given.includes(name) ? t("square_given") : crosses.includes(name) ? crossed : labels[mark];
      const label = `${name}, ${numbers[name] ?? content}${notes[name] === "clash" ? `, ${labels.x}` : ""}`;
      if (cell.dataset.mark !== mark) cell.dataset.mark = mark;
      if (cell.ariaLabel !== label) cell.ariaLabel = label;
      if (notes[name]) cell.dataset.note = notes[name];
      else delete cell.dataset.note;
    });
    this.#host.classList.toggle("tallied", !!drawing.remaining);
    this.picture.replaceWith((this.picture = picture(drawing)));
    this.#follow(Object.keys(notes).findLast((name) => notes[name] !== "clash"));
  }

  /**
   * Pans a zoomed board to the square that is spoken of, once.
   * @param {string | undefined} name
   */
  #follow(name) {
    const host = this.#host;
    const cell = name !== this.#followed && host.closest(".zoomed") && this.#cells.get(name ?? "");
    this.#followed = host.closest(".zoomed") ? name : undefined;
    if (!cell) return;
    const [inner, outer] = [cell.getBoundingClientRect(), host.getBoundingClientRect()];
    const shift = (/** @type {number} */ offset) =>
      offset < inner.width || offset > outer.width - 2 * inner.width ? offset - outer.width / 2 : 0;
    host.scrollBy(shift(inner.left - outer.left), shift(inner.top - outer.top));
  }

  /** @param {number} n */
  #build(n) {
    this.n = n;
    this.#cells = new Map(names(n).map((name, index) => [name, this.#cell(name, index)]));
    const cells = [...this.#cells.values()];
    const each = (/** @type {(line: number) => HTMLElement} */ make) => Array.from({ length: n }, (_, i) => make(i));
    const rows = each((row) => html("div", { role: "row" }, ...cells.slice(row * n, (row + 1) * n)));
    this.#grid = html("div", { class: "board", role: this.#onPick ? "grid" : "table" }, ...rows);
    const frame = html(
      "div",
      { class: "frame" },
      html("div", { class: "ranks", "aria-hidden": "true" }, ...each((row) => html("span", {}, String(n - row)))),
      html("div", { class: "field" }, this.picture, this.#grid),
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
    const [n, pick] = [this.n, this.#onPick];
    const [row, column] = [Math.floor(index / n), index % n];
    const look = { class: "square", "data-square": name };
    if (!pick) return html("div", { ...look, role: "cell" });

    const cell = html("button", { ...look, role: "gridcell", tabindex: index ? -1 : 0 });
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
}
