// Links, the snippet for an iframe, and pictures to keep.

/** @import { Figure } from "./save.js" */
/** @import { State } from "./state.js" */
import { byId, details, enable, html, input, onChange, onClick, say, textarea } from "./dom.js";
import { drawn, hasClues } from "./game.js";
import { MAX_STEP, MAX_TEXT, encode } from "./link.js";
import { currentRun } from "./player.js";
import { save } from "./save.js";
import { redraw, state } from "./state.js";
import { t } from "./words.js";

const KINDS = /** @type {const} */ (["board", "tree"]);
const TOAST = 3000;

/** @type {Figure[]} */
let figures = [];
let toast = 0;

/**
 * @param {boolean} embed
 * @param {Partial<State["watch"]>} watch
 */
const address = (embed, watch) =>
  new URL(encode({ ...forOthers(), embed, watch: { ...state.watch, ...watch } }), location.href).href;

/**
 * Others get a drawing as a puzzle to solve.
 * @returns {State}
 */
function forOthers() {
  const clues = drawn(state.draw);
  const isPuzzle = state.view === "draw" && hasClues(clues);
  return isPuzzle ? { ...state, view: "puzzle", puzzle: { ...state.puzzle, clues } } : state;
}

const lastStep = () => currentRun().total?.end ?? MAX_STEP;

/** The loop that is asked for, which may be none. Null if its steps are not those of the search, in order. */
function loop() {
  if (state.view !== "watch" || !input("loop").checked) return [];
  const [first, last] = ["loop-from", "loop-to"].map((id) => input(id).valueAsNumber);
  return [first, last].every(Number.isInteger) && 0 <= first && first < last && last <= lastStep()
    ? [first, last]
    : null;
}

/** @param {number[]} steps */
function snippet(steps) {
  const src = address(true, { tour: false, loop: steps, step: steps[0] ?? state.watch.step });
  const frame = html("iframe", { src, title: t("title"), width: 360, height: 540, loading: "lazy" });
  frame.style.maxWidth = "100%";
  frame.style.border = "0";
  return frame.outerHTML;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    say("copied", t("copied"));
  } catch {
    field.select();
    say("copied", t("copy_by_hand"));
  }
  clearTimeout(toast);
  toast = setTimeout(() => say("copied", ""), TOAST);
}

onClick("copy-link", () => copy(input("link")));
onClick("draw-share", () => {
  details("share").open = true;
  byId("copy-link").focus();
  copy(input("link"));
});
onClick("copy-snippet", () => copy(textarea("snippet")));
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
