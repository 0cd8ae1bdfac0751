// The view that judges pasted boards.

/** @import { Counted, Graded, Judged, Totals, Unreadable, Verdict } from "./facts.js" */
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
onChange("whole", () => update({ whole: input("whole").checked, each: !input("whole").checked }));
onChange("paste-size", () => update({ size: Number(select("paste-size").value) }));
onChange("paste-format", () => update({ format: select("paste-format").value }));
onClick("example", () => update({ text: EXAMPLE, whole: false, each: false, size: 0, format: "" }));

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
  const { text, whole, each, size, format } = state;
  if (textarea("paste").value !== text) textarea("paste").value = text;
  if (whole || each || !text.trim()) input("whole").checked = whole;
  select("paste-size").value = size ? String(size) : "";
  select("paste-format").value = format;
  if (text.length > MAX_PASTE) return refuseLongPaste();
  if (!text.trim()) return show("", [remark(t("paste_help"))]);

  // Until the switch is touched, the shape of the text decides.
  const all = whole || (each ? false : null);
  const request = { text: text.toWellFormed(), all, size: size || null, format: format || null };
  const answer = await showingWork(ask("check", request, signal));
  input("whole").checked = all ?? "correct" in answer;
  if ("problem" in answer) return show("bad", unreadable(answer));
  if ("nothing" in answer)
    return show("bad", [headline(t("answer_wrong")), explained(answer.nothing), ...likely(answer.cause)]);
  const notes = answer.assumptions.map((name) => remark(t(/** @type {Key} */ (`assumed_${name}`))));
  if (answer.unchecked_total) notes.push(remark(t("total_unchecked", stated(answer.unchecked_total))));
  const right = "shown" in answer ? answer.valid : answer.correct;
  const parts = "shown" in answer ? judged(answer) : "count" in answer ? counted(answer) : graded(answer);
  show(right ? "good" : "bad", [...parts, ...notes]);
}

/** @param {NonNullable<Totals["wrong_total"]>} total */
const stated = ({ line, count }) => ({ line, total: BigInt(count) });

/** @param {Totals} answer */
function wrongTotal({ wrong_total }) {
  return wrong_total ? [html("p", {}, t("total_wrong", stated(wrong_total)))] : [];
}

/** @param {Unreadable} fault */
function explained({ problem, board, row }) {
  const place = board && row ? t("in_board_row", { board, row }) : board ? t("in_board", { board }) : "";
  return html("p", {}, `${place} ${t(/** @type {Key} */ (`problem_${problem.kind}`), problem)}`.trim());
}

/** @param {Unreadable} answer */
function unreadable(answer) {
  return [headline(answer.line ? t("unreadable_line", { line: answer.line }) : t("unreadable")), explained(answer)];
}

/** @param {string | null | undefined} cause */
function likely(cause) {
  return cause ? [html("h2", {}, t("likely_cause")), html("p", {}, t(/** @type {Key} */ (`cause_${cause}`)))] : [];
}

/**
 * An invalid board among boards of size n.
 * @param {Verdict | Unreadable} wrong
 * @param {number} n
 */
function invalidBoard(wrong, n) {
  const heading = html("h2", {}, t("invalid_example", { board: wrong.board }));
  if ("problem" in wrong) return [heading, explained(wrong)];
  if (wrong.n === 0) return [heading, html("p", {}, t("board_empty"))];
  const size = wrong.n === n ? [] : [html("p", {}, t("problem_wrong_size", { found: wrong.n, expected: n }))];
  return [heading, ...size, ...faults(wrong)];
}

/** @param {Judged} answer */
function judged(answer) {
  const { boards, invalid, size: n, shown, repeated = 0, solutions } = answer;
  if (answer.wrong_total && !invalid) return [headline(t("answer_wrong")), ...wrongTotal(answer)];
  const one = invalid ? "not_a_solution" : "valid_one";
  const parts = [headline(t(boards === 1 ? one : invalid ? "some_invalid" : "all_valid", { n, boards, invalid }))];
  if (repeated) parts.push(html("p", {}, t("some_repeated", { repeated })));
  if (solutions && BigInt(solutions) > boards - repeated)
    parts.push(html("p", {}, t("part_of_all", { listed: boards - repeated, solutions: BigInt(solutions) })));
  const board = boards > 1 && invalid ? invalidBoard(shown, n) : faults(shown);
  return [...parts, ...wrongTotal(answer), ...likely(answer.cause), ...board];
}

/** @param {Counted} answer */
function counted(answer) {
  const facts = { n: answer.n, total: BigInt(answer.count), solutions: BigInt(answer.solutions) };
  if (answer.correct) return [headline(t("count_correct", facts))];
  const why = answer.count === answer.solutions ? wrongTotal(answer) : [html("p", {}, t("count_wrong", facts))];
  return [headline(t("answer_wrong")), ...why, ...likely(answer.cause)];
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
  parts.push(...wrongTotal(grade), ...likely(grade.cause), ...(wrong ? invalidBoard(wrong, n) : []));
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
