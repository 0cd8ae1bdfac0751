// Choosing a puzzle: today's, a new one, or one that was begun.

/** @import { Clues, Level } from "./facts.js" */
/** @import { Status } from "./inquiry.js" */
/** @import { Progress } from "./progress.js" */
import { byId, html, onChange, onClick, select } from "./dom.js";
import { inquiry } from "./inquiry.js";
import { history, marked, marksOf, nameOf, progressOn, record, recordOpening } from "./progress.js";
import { PUZZLE_SIZES } from "./squares.js";
import { state, update } from "./state.js";
import { language, t } from "./words.js";

const puzzles = inquiry("puzzle");
let [opened, listed] = ["", ""];

const today = () => new Date().toISOString().slice(0, 10);
const freshSeed = () => 1 + Math.floor(Math.random() * 2 ** 52);

/** @param {number} seed */
function order(seed) {
  const [n, level] = [Number(select("puzzle-size").value), /** @type {Level} */ (select("level").value)];
  update("puzzle", { n, level, seed, clues: null });
}

for (let n = PUZZLE_SIZES.least; n <= PUZZLE_SIZES.most; n++) {
  byId("puzzle-size").append(html("option", { value: n }, `${n} × ${n}`));
}
for (const id of ["daily", "new-puzzle"]) {
  onClick(id, () => {
    order(id === "daily" ? 0 : freshSeed());
    byId("puzzle-title").scrollIntoView({ block: "nearest" });
  });
}
for (const id of ["puzzle-size", "level"]) {
  onChange(id, () => {
    const { clues, seed } = state.puzzle;
    order((clues ? progressOn(clues).day : !seed) ? 0 : freshSeed());
  });
}

/**
 * The chosen puzzle, which may still be in the making.
 * @returns {Status<Clues>}
 */
export function chosen() {
  const { n, level, seed, clues } = state.puzzle;
  if (!clues) {
    // As in `queens puzzle --daily`, a day's seed is its date as a number.
    const status = puzzles.about({ n, level, seed: seed || Number(today().replaceAll("-", "")) });
    if (!status.answer) return status;
    record(status.answer, { level, ...(seed ? {} : { day: today() }) });
    update("puzzle", { clues: status.answer });
    return status;
  }
  if (opened !== nameOf(clues)) recordOpening(clues);
  opened = nameOf(clues);
  return { phase: "answered", answer: clues };
}

/** @param {Progress} progress */
export function titleOf({ clues: { n }, day, level }) {
  const date = () => new Date(day).toLocaleDateString(language(), { dateStyle: "medium", timeZone: "UTC" });
  const when = day === today() ? t("daily") : day && date();
  return [when, `${n}×${n}`, level && t(`level_${level}`)].filter(Boolean).join(" · ");
}

/** @param {Progress | undefined} current */
export function renderChoice(current) {
  const n = current?.clues.n ?? state.puzzle.n;
  const level = current?.level ?? state.puzzle.level;
  select("puzzle-size").value = String(n >= PUZZLE_SIZES.least && n <= PUZZLE_SIZES.most ? n : state.puzzle.n);
  select("level").value = level;
  byId("level-note").textContent = t(`level_${level}_is`);

  const begun = history().filter(({ clues, moves }) => moves.length && (!current || nameOf(clues) !== opened));
  const labels = begun.map((progress) => `${titleOf(progress)} · ${standing(progress)}`);
  byId("earlier").hidden = begun.length === 0;
  // A redraw must not take a button from under a finger or the keyboard.
  const list = JSON.stringify([labels, begun.map(({ clues }) => clues)]);
  if (listed === list) return;
  listed = list;
  byId("earlier-list").replaceChildren(...begun.map(({ clues }, index) => item(clues, labels[index])));
}

/** @param {Progress} progress */
function standing(progress) {
  const count = progress.clues.given.length + marked(marksOf(progress), "Q").length;
  return progress.solved ? t("earlier_solved") : t("earlier_placed", { count, n: progress.clues.n });
}

/**
 * @param {Clues} clues
 * @param {string} label
 */
function item(clues, label) {
  const button = html("button", {}, label);
  button.addEventListener("click", () => {
    update("puzzle", { clues });
    byId("puzzle-title").focus();
  });
  return html("li", {}, button);
}
