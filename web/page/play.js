// The view in which a person places the queens.

/** @import { Board as Position, Outlook, Verdict } from "./facts.js" */
/** @import { Move } from "./game.js" */
/** @import { Status } from "./inquiry.js" */
/** @import { Note } from "./picture.js" */
/** @import { Figure } from "./save.js" */
import { Board } from "./board.js";
import { byId, enable, html, input, onChange, onClick, say } from "./dom.js";
import { after, played, position } from "./game.js";
import { inquiry } from "./inquiry.js";
import { bare, withFaults } from "./picture.js";
import { redraw, state, update } from "./state.js";
import { watchFrom } from "./watch.js";
import { attackSentence, t } from "./words.js";

const SWITCHES = /** @type {const} */ (["shading", "warnings", "hints"]);
/** With more empty rows than this, counting the solutions is not quick. */
const MAX_ROWS_TO_COUNT = 17;

/** @typedef {{ tone: string, headline: string, detail?: string, hint?: string, count?: string }} Report */

const board = new Board(byId("play-board"), move);
const [verdicts, outlooks, counts] = [inquiry("board"), inquiry("outlook"), inquiry("count")];
/** The position for which a hint was asked. */
let hinted = "";
let listed = "";

/** @param {Move} made */
export function move(made) {
  update("play", after(state.play, made));
}

export const size = () => position(state.play).n;
export const resize = (/** @type {number} */ n) => move({ n, queens: [] });

onClick("undo", () => update("play", { undone: state.play.undone + 1 }));
onClick("redo", () => update("play", { undone: state.play.undone - 1 }));
onClick("reset", () => resize(size()));
onClick("hint", () => {
  hinted = JSON.stringify(position(state.play));
  redraw();
});
onClick("continue", () => {
  const { n, queens } = position(state.play);
  watchFrom({ n, given: queens, blocked: [], shading: state.play.shading });
});
for (const name of SWITCHES) onChange(name, () => update("play", { [name]: input(name).checked }));

/** @returns {Figure[]} */
export function render() {
  const [now, { shading, warnings, hints }] = [position(state.play), state.play];
  if (hinted !== JSON.stringify(now) || !hints) hinted = "";
  renderControls(now.queens);
  const { answer: verdict, isDue, why } = verdicts.about(now);
  if (isDue && board.n === now.n) return [];
  if (!verdict) {
    board.draw(bare(now.n, now.queens));
    show({ tone: "", headline: progress(now), detail: isDue ? "" : t(why) });
    return [];
  }

  const outlook = verdict.valid || warnings || hinted ? outlooks.about(now) : undefined;
  const { notes, hint } = hinted && outlook && !verdict.valid ? advice(outlook, now.n) : { notes: {}, hint: "" };
  const drawing = warnings ? withFaults(verdict) : { marks: verdict.marks, notes: {} };
  board.draw({ ...drawing, notes: { ...drawing.notes, ...notes }, shading });
  const isWorthCounting = warnings && outlook?.answer?.place && verdict.empty_row_count <= MAX_ROWS_TO_COUNT;
  const count = BigInt((isWorthCounting && counts.about(now).answer?.solutions) || 0);
  const report = judged(now, verdict, outlook?.answer);
  show({ ...report, hint, count: count ? t(now.queens.length ? "remaining" : "total", { count, n: now.n }) : "" });
  const lines = [t("board", { n: now.n }), report.headline, ...(hint ? [hint] : [])];
  return [{ kind: "board", n: now.n, picture: board.picture, lines }];
}

/** @param {string[]} standing */
function renderControls(standing) {
  enable("undo", played(state.play).length > 0);
  enable("redo", state.play.undone > 0);
  enable("reset", standing.length > 0);
  byId("hint").hidden = !state.play.hints;
  byId("no-queens").hidden = standing.length > 0;
  for (const name of SWITCHES) input(name).checked = state.play[name];
  // An answer that arrives must not take a button from under a finger or the keyboard.
  const labels = standing.map((square) => t("remove_queen", { square }));
  if (listed === labels.join()) return;
  listed = labels.join();
  byId("queens").replaceChildren(...standing.map((square, index) => chip(square, labels[index])));
}

/**
 * @param {string} square
 * @param {string} label
 */
function chip(square, label) {
  const button = html("button", { "aria-label": label }, square);
  button.addEventListener("click", ({ detail: clicks }) => {
    // The second click of a double one lands on the queen that has moved up.
    if (clicks > 1) return;
    const next = position(state.play).queens.indexOf(square);
    move(square);
    const chips = [...byId("queens").querySelectorAll("button")];
    (chips[next] ?? chips.at(-1) ?? byId("undo")).focus({ preventScroll: true });
  });
  return html("li", {}, button);
}

/** @param {Report} report */
function show({ tone, headline, detail = "", hint = "", count = "" }) {
  byId("play-status").dataset.tone = tone;
  say("play-state", headline);
  say("play-detail", detail);
  say("play-hint", hint === headline ? "" : hint);
  say("play-count", count);
}

/** @param {Position} now */
const progress = ({ n, queens }) => t("progress", { count: queens.length, n });

/**
 * @param {Status<Outlook>} outlook
 * @param {number} n
 * @returns {{ notes: Record<string, Note>, hint: string }}
 */
function advice({ answer, isDue, why }, n) {
  if (!answer) return { notes: {}, hint: isDue ? "" : t(why) };
  const { place, take_back } = answer;
  if (place) return { notes: { [place]: "hint" }, hint: t("hint_place", { square: place }) };
  if (take_back) return { notes: { [take_back]: "remove" }, hint: t("hint_take_back", { square: take_back }) };
  return { notes: {}, hint: t("no_solution", { n }) };
}

/**
 * @param {Position} now
 * @param {Verdict} verdict
 * @param {Outlook | undefined} outlook
 * @returns {Report}
 */
function judged(now, { n, valid, attacks, attack_count, marks }, outlook) {
  if (valid)
    return { tone: "good", headline: t("solved"), detail: outlook?.class ? t("which_solution", outlook.class) : "" };
  const isFull = now.queens.length >= n;
  if (!state.play.warnings)
    return isFull ? { tone: "bad", headline: t("not_solved") } : { tone: "", headline: progress(now) };
  if (attack_count) {
    const total = attack_count > 3 ? [t("attack_count", { count: attack_count })] : [];
    const [headline, ...rest] = [
      ...(isFull ? [t("not_solved")] : []),
      ...attacks.slice(0, 3).map(attackSentence),
      ...total,
    ];
    return { tone: "bad", headline, detail: rest.join(" ") };
  }
  if (!marks.includes(".")) return { tone: "bad", headline: t("no_safe_square"), detail: progress(now) };
  if (outlook?.take_back) return { tone: "bad", headline: t("lost"), detail: t("lost_why") };
  if (outlook?.finishable === false) return { tone: "bad", headline: t("no_solution", { n }) };
  return { tone: "", headline: progress(now), detail: outlook ? t("finishable") : "" };
}
