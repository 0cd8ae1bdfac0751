// The view that judges pasted boards.

/** @import { Graded, Judged, Unreadable, Verdict } from "./facts.js" */
/** @import { Key } from "./words.js" */
import { ask, showingWork } from "./ask.js";
import { Board, withFaults } from "./board.js";
import { byId, html, input, onChange, onClick, select, textarea } from "./dom.js";
import { state, update } from "./state.js";
import { attackSentence, t } from "./words.js";

/** Even with every character escaped, a paste of this many fits a request. */
const MAX_PASTE = 1_000_000;
const EXAMPLE = "Q.......\n....Q...\n..Q.....\n.......Q\n.Q......\n......Q.\n...Q....\n.....Q..";

byId("paste").addEventListener("input", () => update({ text: textarea("paste").value }));
// A browser takes seconds to lay out a huge paste, so it is refused before it lands.
textarea("paste").addEventListener("paste", (event) => {
  if ((event.clipboardData?.getData("text").length ?? 0) <= MAX_PASTE) return;
  event.preventDefault();
  refuseLongPaste();
});
onChange("whole", () => update({ whole: input("whole").checked }));
onChange("paste-size", () => update({ size: Number(select("paste-size").value) }));
onChange("paste-format", () => update({ format: select("paste-format").value }));
onClick("example", () => update({ text: EXAMPLE, whole: false, size: 0, format: "" }));

/** @type {(text: string) => HTMLElement} */
const headline = (text) => html("p", { class: "headline" }, text);
/** @type {(text: string) => HTMLElement} */
const remark = (text) => html("p", { class: "muted" }, text);

/** @type {(tone: string, parts: HTMLElement[]) => void} */
function show(tone, parts) {
  byId("verdict").dataset.tone = tone;
  byId("verdict").replaceChildren(...parts);
}

function refuseLongPaste() {
  show("bad", [headline(t("paste_too_long", { limit: MAX_PASTE }))]);
}

/** @param {AbortSignal} signal */
export async function render(signal) {
  const { text, whole, size, format } = state;
  if (textarea("paste").value !== text) textarea("paste").value = text;
  input("whole").checked = whole;
  select("paste-size").value = size ? String(size) : "";
  select("paste-format").value = format;
  if (text.length > MAX_PASTE) return refuseLongPaste();
  if (!text.trim()) return show("", [remark(t("paste_help"))]);

  const request = { text: text.toWellFormed(), all: whole, size: size || null, format: format || null };
  const answer = await showingWork(ask("check", request, signal));
  if ("problem" in answer) return show("bad", unreadable(answer));
  const notes = answer.assumptions.map((name) => remark(t(/** @type {Key} */ (`assumed_${name}`))));
  if ("shown" in answer) show(answer.invalid ? "bad" : "good", [...judged(answer), ...notes]);
  else show(answer.correct ? "good" : "bad", [...graded(answer), ...notes]);
}

/** @param {Unreadable} answer */
function unreadable({ line, problem }) {
  const why = t(/** @type {Key} */ (`problem_${problem.kind}`), problem);
  return [headline(line ? t("unreadable_line", { line }) : t("unreadable")), html("p", {}, why)];
}

/** @param {Judged} answer */
function judged({ boards, invalid, shown }) {
  const one = invalid ? "not_a_solution" : "valid_one";
  const summary = t(boards === 1 ? one : invalid ? "some_invalid" : "all_valid", { n: shown.n, boards, invalid });
  const which = boards > 1 && invalid ? [html("h2", {}, t("invalid_example", { board: shown.board }))] : [];
  return [headline(summary), ...which, ...faults(shown)];
}

/** @param {Graded} grade */
function graded(grade) {
  const {
    n,
    boards,
    invalid,
    repeated,
    invalid_example: wrong,
    repeated_example: twice,
    missing_example: lacking,
  } = grade;
  if (grade.correct) return [headline(t("answer_correct", { n, boards }))];
  const counts = { n, boards, invalid, repeated, solutions: BigInt(grade.solutions), missing: BigInt(grade.missing) };
  const parts = [headline(t("answer_wrong")), html("p", {}, t("answer_counts", counts))];
  if (grade.cause)
    parts.push(html("h2", {}, t("likely_cause")), html("p", {}, t(/** @type {Key} */ (`cause_${grade.cause}`))));
  if (wrong) parts.push(html("h2", {}, t("invalid_example", { board: wrong.board })), ...faults(wrong));
  if (wrong && wrong.n !== n) parts.push(html("p", {}, t("problem_wrong_size", { found: wrong.n, expected: n })));
  if (twice)
    parts.push(html("h2", {}, t("repeated_example", { board: twice.board, repeats: twice.repeats })), drawn(twice));
  if (lacking) parts.push(html("h2", {}, t("missing_example")), drawn(lacking));
  return parts;
}

/** @param {Verdict} verdict */
function faults(verdict) {
  const { attacks, attack_count, empty_rows, empty_row_count, can_be_finished } = verdict;
  const lines = attacks.slice(0, 5).map(attackSentence);
  if (attack_count > lines.length) lines.push(t("attack_count", { count: attack_count }));
  lines.push(...verdict.on_blocked.map((square) => t("on_blocked", { square })));
  if (empty_row_count)
    lines.push(t("empty_rows", { rows: empty_rows.join(", ") + (empty_row_count > empty_rows.length ? ", …" : "") }));
  if (typeof can_be_finished === "boolean") lines.push(t(can_be_finished ? "finishable" : "lost"));
  const list = lines.length ? [html("ul", {}, ...lines.map((line) => html("li", {}, line)))] : [];
  return [...list, drawn(withFaults(verdict))];
}

/** @param {import("./board.js").Drawing} drawing */
function drawn(drawing) {
  const host = html("div");
  new Board(host).draw(drawing);
  return host;
}
