// A square's second action: by right click, long press, drag or the key X.

/** In milliseconds. */
const LONG_PRESS = 450;

/**
 * @callback OnStroke
 * @param {string[]} squares All that the stroke has touched so far, in order.
 * @param {object} stroke The same for each call of one stroke.
 * @returns {void}
 */

/** @typedef {{ x: number, y: number }} Point */

/**
 * @param {HTMLElement} host It holds a board.
 * @param {OnStroke} onStroke
 */
export function followStrokes(host, onStroke) {
  /** @type {{ pointer: number, last: Point, side: number, squares: Set<string>, isStroke: boolean } | null} */
  let press = null;
  let [timer, swallowsClick] = [0, false];

  const paint = () => {
    clearTimeout(timer);
    if (!press) return;
    press.isStroke = swallowsClick = true;
    onStroke([...press.squares], press);
  };
  const end = () => {
    clearTimeout(timer);
    press = null;
  };

  host.addEventListener("pointerdown", (event) => {
    const cell = event.target instanceof HTMLElement ? event.target : host;
    end();
    swallowsClick = false;
    if (!cell.dataset.square || !event.isPrimary || event.button === 1) return;
    const [squares, last] = [new Set([cell.dataset.square]), { x: event.clientX, y: event.clientY }];
    press = { pointer: event.pointerId, last, side: cell.offsetWidth, squares, isStroke: false };
    // A Mac's right click may be a click with Ctrl.
    if (event.button === 2 || event.ctrlKey) paint();
    else timer = setTimeout(paint, LONG_PRESS);
  });
  addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    // The button was let go where the page could not see it.
    if (!event.buttons && event.pointerType === "mouse") return end();
    const [to, before] = [{ x: event.clientX, y: event.clientY }, press.squares.size];
    // A click that slips over an edge is no drag.
    if (!press.isStroke && Math.hypot(to.x - press.last.x, to.y - press.last.y) < press.side / 2) return;
    for (const square of squaresBetween(host, press.last, to, press.side)) press.squares.add(square);
    if (press.squares.size > before) paint();
    if (press.isStroke) press.last = to;
  });
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, end);
  host.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click by a key has no count.
  host.addEventListener("click", (event) => swallowsClick && event.detail > 0 && event.stopPropagation(), true);
  host.addEventListener("keydown", (event) => {
    const square = event.target instanceof HTMLElement && event.target.dataset.square;
    const isX = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "x" : event.code === "KeyX";
    if (square && isX && !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat) onStroke([square], event);
  });
}

/**
 * Only the circle within a square counts, so that a stroke along a diagonal leaves its neighbours alone.
 * @param {HTMLElement} host
 * @param {Point} from
 * @param {Point} to
 * @param {number} side
 */
function* squaresBetween(host, from, to, side) {
  const samples = Math.ceil((5 * Math.hypot(to.x - from.x, to.y - from.y)) / side);
  for (let sample = 1; sample <= samples; sample++) {
    const [x, y] = [from.x + ((to.x - from.x) * sample) / samples, from.y + ((to.y - from.y) * sample) / samples];
    const cell = document.elementFromPoint(x, y);
    if (!(cell instanceof HTMLElement && cell.dataset.square && host.contains(cell))) continue;
    const { left, top, width } = cell.getBoundingClientRect();
    if (Math.hypot(x - left - width / 2, y - top - width / 2) <= width / 2) yield cell.dataset.square;
  }
}
