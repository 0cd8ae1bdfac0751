// Links, the snippet for an iframe, and pictures to keep.

/** @import { Figure } from "./save.js" */
/** @import { State } from "./state.js" */
import { copy } from "./clipboard.js";
import { shownLanguage } from "./code.js";
import { byId, details, enable, html, input, onChange, onClick, say, textarea } from "./dom.js";
import { drawn, hasClues } from "./game.js";
import { MAX_STEP, MAX_TEXT, encode } from "./link.js";
import { lastStep as knownEnd, playedView } from "./playback.js";
import { save } from "./save.js";
import { redraw, state } from "./state.js";
import { t } from "./words.js";

const KINDS = /** @type {const} */ (["board", "tree", "chart", "code"]);
/** @type {Partial<Record<State["view"], number>>} Of an embed, in pixels. */
const HEIGHTS = { local: 720, compare: 1060 };

/** @type {Figure[]} */
let figures = [];

/**
 * @param {boolean} embed
 * @param {{ loop: number[], step?: number, tour?: boolean }} playing
 */
function address(embed, playing) {
  const [shared, view] = [forOthers(), playedView()];
  const compare = { ...shared.compare, ...(embed ? { tour: false, step: 0 } : {}) };
  return new URL(encode({ ...shared, embed, compare, [view]: { ...shared[view], ...playing } }), location.href).href;
}

/**
 * Others get a drawing as a puzzle to solve.
 * @returns {State}
 */
function forOthers() {
  const clues = drawn(state.draw);
  const isPuzzle = state.view === "draw" && hasClues(clues);
  return isPuzzle ? { ...state, view: "puzzle", puzzle: { ...state.puzzle, clues } } : state;
}

const lastStep = () => knownEnd() ?? MAX_STEP;

/** The loop that is asked for, which may be none. Null if its steps are not those of the search, in order. */
function loop() {
  if (state.view !== playedView() || !input("loop").checked) return [];
  const [first, last] = ["loop-from", "loop-to"].map((id) => input(id).valueAsNumber);
  return [first, last].every(Number.isInteger) && 0 <= first && first < last && last <= lastStep()
    ? [first, last]
    : null;
}

/** @param {number[]} steps */
function snippet(steps) {
  const src = address(true, { tour: false, loop: steps, step: steps[0] ?? state[playedView()].step });
  const height = state.view === "watch" && shownLanguage() ? 1150 : (HEIGHTS[state.view] ?? 540);
  const frame = html("iframe", { src, title: t("title"), width: 360, height, loading: "lazy" });
  frame.style.maxWidth = "100%";
  frame.style.border = "0";
  return frame.outerHTML;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
const copyFrom = (field) => copy(field.value, field);

onClick("copy-link", () => copyFrom(input("link")));
onClick("draw-share", () => {
  details("share").open = true;
  byId("copy-link").focus();
  copyFrom(input("link"));
});
onClick("copy-snippet", () => copyFrom(textarea("snippet")));
for (const kind of KINDS) onClick(`save-${kind}`, () => figures.filter((it) => it.kind === kind).forEach(save));
onChange("loop", () => {
  if (input("loop-to").valueAsNumber > lastStep()) input("loop-to").valueAsNumber = lastStep();
  redraw();
});
for (const id of ["loop-from", "loop-to"]) byId(id).addEventListener("input", redraw);

/** @param {Figure[]} shown */
export function renderShare(shown) {
  figures = shown;
  for (const kind of KINDS)
    enable(
      `save-${kind}`,
      figures.some((figure) => figure.kind === kind),
    );
  byId("save-code").hidden = !figures.some(({ kind }) => kind === "code");
  input("link").value = address(false, { loop: [] });
  byId("open-full").setAttribute("href", input("link").value);
  const isLocal =
    !location.protocol.startsWith("http") || /^(127\.[\d.]+|\[::1]|(.+\.)?localhost)$/.test(location.hostname);
  byId("link-note").hidden = byId("local-note").hidden = !isLocal;
  const isCut = state.view === "check" && state.check.paste.text.length > MAX_TEXT;
  say("link-cut", isCut ? t("paste_not_linked", { limit: MAX_TEXT }) : "");

  const steps = loop();
  say("loop-fault", steps ? "" : t("loop_fault", { end: lastStep() }));
  textarea("snippet").value = steps ? snippet(steps) : "";
  enable("copy-snippet", steps !== null);
}
