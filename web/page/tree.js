// Draws the search tree of a stretch. It is laid out whole and revealed step by step, so nodes never move.

/** @import { Stretch } from "./run.js" */
import { byId, svg } from "./dom.js";
import { goTo } from "./playback.js";

const MARGIN = 16;
const host = byId("tree");

/** @typedef {{ group: SVGElement, end: SVGElement, x: number, born: number, ends: number, kind: string }} Drawn */

/** @type {{ stretch: Stretch, room: number, picture: SVGElement, nodes: Drawn[] } | null} */
let shown = null;

/** @param {Stretch} stretch */
function build(stretch) {
  const room = host.clientWidth;
  const across = Math.max(3, Math.min(46, (room - 3 * MARGIN) / stretch.width));
  const depth = Math.max(1, ...stretch.nodes.map((node) => node.depth));
  const down = Math.max(11, Math.min(42, 190 / depth));
  const dense = across < 24 || down < 24;
  const radius = dense ? 2 : 11;
  const places = stretch.nodes.map((node) => [MARGIN + node.x * across, MARGIN + node.depth * down]);

  const nodes = stretch.nodes.map((node, index) => {
    const [[x, y], [fromX, fromY]] = [places[index], places[node.parent ?? 0]];
    const end = svg("path", { class: "end", transform: `translate(${x} ${y + radius + (dense ? 5 : 8)})` });
    const group = svg(
      "g",
      {},
      svg("path", { d: index ? `M${fromX} ${fromY + radius}L${x} ${y}` : "" }),
      svg("circle", { cx: x, cy: y, r: index ? radius : Math.min(radius, 11) }),
      svg("text", { x: dense ? x + 7 : x, y }, node.square ?? ""),
      end,
    );
    const drawn = { group, end, x, born: 0, ends: Infinity, kind: "" };
    group.addEventListener("click", () => goTo(stretch.from + drawn.born));
    return drawn;
  });
  stretch.steps.forEach(({ step, node }, index) => {
    if (step === "place") nodes[node].born = index + 1;
    if (step === "dead_end" || step === "solution") Object.assign(nodes[node], { ends: index + 1, kind: step });
  });
  const size = {
    width: stretch.width * across + 3 * MARGIN,
    height: depth * down + 3 * MARGIN,
    class: dense ? "dense" : "",
  };
  const picture = svg("svg", size, ...nodes.map((node) => node.group));
  host.replaceChildren(picture);
  return { stretch, room, picture, nodes };
}

/** @type {Record<string, string>} */
const END_MARKS = { dead_end: "M-2.5-2.5l5 5m0-5-5 5", solution: "M-4 0l3 3 5-7", "": "" };

/**
 * @param {Stretch} stretch
 * @param {number} taken How many of its steps are taken.
 */
export function drawTree(stretch, taken) {
  if (shown?.stretch !== stretch || shown.room !== host.clientWidth) shown = build(stretch);
  const current = stretch.steps[taken - 1]?.node ?? stretch.node;
  const path = new Set();
  for (let node = /** @type {number | null} */ (current); node !== null; node = stretch.nodes[node].parent)
    path.add(node);
  shown.nodes.forEach(({ group, end, born, ends, kind }, index) => {
    const outcome = ends <= taken ? kind : "";
    const look = born > taken ? "future" : `${outcome} ${path.has(index) ? "path" : ""}`;
    if (group.getAttribute("class") === look) return;
    group.setAttribute("class", look);
    end.setAttribute("d", END_MARKS[outcome]);
  });
  const { x } = shown.nodes[current];
  if (x < host.scrollLeft || x > host.scrollLeft + shown.room - 2 * MARGIN) host.scrollLeft = x - shown.room / 2;
  return shown.picture;
}

export function clearTree() {
  shown = null;
  host.replaceChildren();
}
