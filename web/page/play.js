// The view in which a person places the queens.

/** @import { Outlook, Verdict } from "./facts.js" */
import { ask, ifInTime, showingWork } from "./ask.js";
import { Board, withFaults } from "./board.js";
import { byId, enable, html, input, onChange, onClick, say } from "./dom.js";
import { RESET, played, queens, state, update } from "./state.js";
import { attackSentence, t } from "./words.js";

const SWITCHES = /** @type {const} */ (["shading", "warnings", "hints"]);
/** With more empty rows than this, counting the solutions is not quick. */
const MAX_ROWS_TO_COUNT = 17;

const board = new Board(byId("play-board"), move);
/** The position for which a hint was asked. */
let hinted = "";

const position = () => ({ n: state.n, queens: queens() });

/** @param {string} square */
function move(square) {
  update({ moves: [...played(), square], undone: 0 });
}

onClick("undo", () => update({ undone: state.undone + 1 }));
onClick("redo", () => update({ undone: state.undone - 1 }));
onClick("reset", () => move(RESET));
onClick("hint", () => {
  hinted = JSON.stringify(position());
  update({});
});
onClick("continue", () => {
  update({ view: "watch", given: queens(), step: 0, tour: false });
  byId("run").focus();
});
for (const name of SWITCHES) onChange(name, () => update({ [name]: input(name).checked }));
addEventListener("keydown", (event) => {
  const key = state.view === "play" && (event.ctrlKey || event.metaKey) ? event.key.toLowerCase() : "";
  if (key === "z" || key === "y") byId(key === "y" || event.shiftKey ? "redo" : "undo").click();
});

/** @param {AbortSignal} signal */
export async function render(signal) {
  const now = position();
  if (hinted !== JSON.stringify(now)) hinted = "";
  renderControls(now.queens);
  const verdict = await ask("board", now, signal);
  show(verdict, undefined);
  say("play-count", "");
  if (verdict.valid || state.warnings || hinted) {
    show(verdict, await showingWork(ifInTime(ask("outlook", now, signal))));
  }
  if (state.warnings && !verdict.valid && !verdict.attack_count && verdict.empty_row_count <= MAX_ROWS_TO_COUNT) {
    const count = BigInt((await showingWork(ifInTime(ask("count", now, signal))))?.solutions ?? 0);
    say("play-count", count ? t(now.queens.length ? "remaining" : "total", { count, n: now.n }) : "");
  }
}

/** @param {string[]} standing */
function renderControls(standing) {
  enable("undo", played().length > 0);
  enable("redo", state.undone > 0);
  enable("reset", standing.length > 0);
  byId("hint").hidden = !state.hints;
  byId("no-queens").hidden = standing.length > 0;
  for (const name of SWITCHES) input(name).checked = state[name];
  const chip = (/** @type {string} */ square) => {
    const button = html("button", { "aria-label": t("remove_queen", { square }) }, square);
    button.addEventListener("click", () => {
      move(square);
      byId("undo").focus();
    });
    return html("li", {}, button);
  };
  byId("queens").replaceChildren(...standing.map(chip));
}

/**
 * @param {Verdict} verdict
 * @param {Outlook | null | undefined} outlook Undefined until it is known, and null if that took too long.
 */
function show(verdict, outlook) {
  const drawing = state.warnings ? withFaults(verdict) : { marks: verdict.marks, notes: {} };
  const wanted = hinted !== "" && state.hints && !verdict.valid && outlook !== undefined;
  const square = wanted && (outlook?.place ?? outlook?.take_back);
  const notes = square ? { ...drawing.notes, [square]: outlook?.finishable ? "hint" : "remove" } : drawing.notes;
  board.draw({ ...drawing, notes, shading: state.shading });

  const [tone, headline, detail] = status(verdict, outlook);
  byId("play-status").dataset.tone = tone;
  say("play-state", headline);
  say("play-detail", detail);
  const without = outlook ? t("no_solution", { n: verdict.n }) : t("too_hard");
  say(
    "play-hint",
    square ? t(outlook?.finishable ? "hint_place" : "hint_take_back", { square }) : wanted ? without : "",
  );
}

/**
 * The tone, the headline and the detail.
 * @param {Verdict} verdict
 * @param {Outlook | null | undefined} outlook
 * @returns {[string, string, string]}
 */
function status(verdict, outlook) {
  const progress = t("progress", { count: queens().length, n: verdict.n });
  if (verdict.valid) return ["good", t("solved"), outlook?.class ? t("which_solution", outlook.class) : ""];
  if (!state.warnings) return ["", progress, ""];
  if (verdict.attack_count) {
    const [first, ...others] = verdict.attacks.slice(0, 4).map(attackSentence);
    const total = verdict.attack_count > 4 ? [t("attack_count", { count: verdict.attack_count })] : [];
    return ["bad", first, [...others, ...total].join(" ")];
  }
  if (!verdict.marks.includes(".")) return ["bad", t("no_safe_square"), progress];
  if (outlook?.finishable === false) {
    return outlook.take_back ? ["bad", t("lost"), t("lost_why")] : ["bad", t("no_solution", { n: verdict.n }), ""];
  }
  return ["", progress, outlook ? t("finishable") : ""];
}
