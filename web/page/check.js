// The view that judges pasted boards.

/** @import { Cause, Checked, Counted, Example, Graded, Invalid, Judged, ReadError, Total } from "./facts.js" */
/** @import { Paste } from "./state.js" */
import { Board } from "./board.js";
import { byId, html, input, onChange, onClick, say, select, textarea } from "./dom.js";
import { inquiry } from "./inquiry.js";
import { MAX_TEXT } from "./link.js";
import { replaced, restored } from "./pastes.js";
import { withFaults } from "./picture.js";
import { rank } from "./squares.js";
import { FRESH, state, update } from "./state.js";
import { attackSentence, t } from "./words.js";

/** @typedef {Pick<Checked, "wrong_total">} Totals */

/** Even with every character escaped, a paste of this many fits a request. */
const MAX_PASTE = 1_000_000;
const EXAMPLE = "Q.......\n....Q...\n..Q.....\n.......Q\n.Q......\n......Q.\n...Q....\n.....Q..";

const verdicts = inquiry("check");

/** @param {Partial<Paste>} changes */
const edit = (changes) => update("check", { paste: { ...state.check.paste, ...changes } });

byId("paste").addEventListener("input", () => edit({ text: textarea("paste").value }));
// A browser takes seconds to lay out a huge paste, so it is refused before it lands.
textarea("paste").addEventListener("paste", (event) => {
  if ((event.clipboardData?.getData("text").length ?? 0) <= MAX_PASTE) return;
  event.preventDefault();
  refuseLongPaste();
});
onChange("whole", () => edit({ whole: input("whole").checked }));
onChange("paste-size", () => edit({ size: Number(select("paste-size").value) }));
onChange("paste-format", () => edit({ format: select("paste-format").value }));
onClick("example", () => update("check", replaced(state.check, { ...FRESH.check.paste, text: EXAMPLE })));
onClick("restore", () => {
  update(
    "check",
    restored(state.check, (text) => text.trim() !== "" && text !== EXAMPLE),
  );
  if (byId("restore").hidden) byId("example").focus();
});

/** @type {(text: string) => HTMLElement} */
const headline = (text) => html("p", { class: "headline" }, text);
/** @type {(text: string) => HTMLElement} */
const remark = (text) => html("p", { class: "muted" }, text);

/** @type {(tone: string, parts: HTMLElement[]) => void} */
function show(tone, parts) {
  const [box, fresh] = [byId("verdict"), html("div", {}, ...parts)];
  box.dataset.tone = tone;
  // A screen reader would announce an equal verdict again.
  if (!fresh.isEqualNode(box.firstChild)) box.replaceChildren(fresh);
}

function refuseLongPaste() {
  show("bad", [headline(t("paste_too_long", { limit: MAX_PASTE }))]);
}

export function render() {
  const { paste, earlier } = state.check;
  if (textarea("paste").value !== paste.text) textarea("paste").value = paste.text;
  if (paste.whole !== null || !paste.text.trim()) input("whole").checked = paste.whole === true;
  select("paste-size").value = paste.size ? String(paste.size) : "";
  select("paste-format").value = paste.format;
  byId("restore").hidden = earlier.length === 0;
  say("paste-note", paste.text.length > MAX_TEXT ? t("paste_not_linked", { limit: MAX_TEXT }) : "");
  if (paste.text.length > MAX_PASTE) refuseLongPaste();
  else if (paste.text.trim()) renderVerdict(paste);
  else show("", [remark(t("paste_help"))]);
  return [];
}

/** @param {Paste} paste */
function renderVerdict({ text, whole, size, format }) {
  const status = verdicts.about({ text: text.toWellFormed(), all: whole, size: size || null, format: format || null });
  if (status.isDue) return;
  if (status.phase !== "answered") return show("", [remark(t(status.why))]);
  const { answer } = status;
  // Until the switch is touched, the shape of the text decides.
  input("whole").checked = whole ?? "correct" in answer;
  if (answer.kind === "unreadable") return show("bad", unreadable(answer));
  if (answer.kind === "nothing")
    return show("bad", [headline(t("answer_wrong")), explained(answer.nothing), ...likely(answer.cause)]);
  const notes = answer.assumptions.map((name) => remark(t(`assumed_${name}`)));
  if (answer.unchecked_total) notes.push(remark(t("total_unchecked", stated(answer.unchecked_total))));
  const right = answer.kind === "boards" ? answer.valid : answer.correct;
  const parts = answer.kind === "boards" ? judged(answer) : answer.kind === "count" ? counted(answer) : graded(answer);
  show(right ? "good" : "bad", [...parts, ...notes]);
}

/** @param {Total} total */
const stated = ({ line, count }) => ({ line, total: BigInt(count) });

/** @param {Totals} answer */
function wrongTotal({ wrong_total }) {
  return wrong_total ? [html("p", {}, t("total_wrong", stated(wrong_total)))] : [];
}

/** @param {ReadError} fault */
function explained({ problem, board, row }) {
  const place = board && row ? t("in_board_row", { board, row }) : board ? t("in_board", { board }) : "";
  return html("p", {}, `${place} ${t(`problem_${problem.kind}`, problem)}`.trim());
}

/** @param {ReadError} answer */
function unreadable(answer) {
  return [headline(answer.line ? t("unreadable_line", { line: answer.line }) : t("unreadable")), explained(answer)];
}

/** @param {Cause | null} cause */
function likely(cause) {
  return cause ? [html("h2", {}, t("likely_cause")), html("p", {}, t(`cause_${cause}`))] : [];
}

/**
 * An invalid board among boards of size n.
 * @param {Invalid} wrong
 * @param {number} n
 */
function invalidBoard(wrong, n) {
  const heading = html("h2", {}, t("invalid_example", { board: wrong.board }));
  if ("problem" in wrong) return [heading, explained(wrong)];
  if (wrong.n === 0) return [heading, html("p", {}, t("board_empty"))];
  const size = wrong.n === n ? [] : [html("p", {}, t("problem_wrong_size", { found: wrong.n, expected: n }))];
  return [heading, ...size, ...faults(wrong)];
}

/** @param {Judged & Totals} answer */
function judged(answer) {
  const { boards, invalid, size: n, shown, repeated, solutions } = answer;
  if (answer.wrong_total && !invalid) return [headline(t("answer_wrong")), ...wrongTotal(answer)];
  const one = invalid ? "not_a_solution" : "valid_one";
  const parts = [headline(t(boards === 1 ? one : invalid ? "some_invalid" : "all_valid", { n, boards, invalid }))];
  if (repeated) parts.push(html("p", {}, t("some_repeated", { repeated })));
  if (solutions && BigInt(solutions) > boards - repeated)
    parts.push(html("p", {}, t("part_of_all", { listed: boards - repeated, solutions: BigInt(solutions) })));
  const board = boards > 1 && invalid ? invalidBoard(shown, n) : faults(shown);
  return [...parts, ...wrongTotal(answer), ...likely(answer.cause), ...board];
}

/** @param {Counted & Totals} answer */
function counted(answer) {
  const facts = { n: answer.n, total: BigInt(answer.count), solutions: BigInt(answer.solutions) };
  if (answer.correct) return [headline(t("count_correct", facts))];
  const why = answer.count === answer.solutions ? wrongTotal(answer) : [html("p", {}, t("count_wrong", facts))];
  return [headline(t("answer_wrong")), ...why, ...likely(answer.cause)];
}

/** @param {Graded & Totals} grade */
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

/** @param {Example} verdict */
function faults(verdict) {
  const { attacks, attack_count, empty_rows, empty_row_count, can_be_finished } = verdict;
  const lines = attacks.slice(0, 5).map(attackSentence);
  if (attack_count > lines.length) lines.push(t("attack_count", { count: attack_count }));
  lines.push(...verdict.on_blocked.map((square) => t("on_blocked", { square })));
  const rows = [...empty_rows.map((row) => rank(row, verdict.n)), ...(empty_row_count > empty_rows.length ? "…" : "")];
  if (empty_row_count) lines.push(t("empty_rows", { rows: rows.join(", "), count: empty_row_count }));
  if (typeof can_be_finished === "boolean") lines.push(t(can_be_finished ? "finishable" : "lost"));
  const list = lines.length ? [html("ul", {}, ...lines.map((line) => html("li", {}, line)))] : [];
  return [...list, drawn(withFaults(verdict))];
}

/** @param {import("./picture.js").Drawing} drawing */
function drawn(drawing) {
  const host = html("div");
  new Board(host).draw(drawing);
  return host;
}
