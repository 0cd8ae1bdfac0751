// Real code beside the search: the current lines, the variables and the call stack.

/** @import { Language, Listing } from "./facts.js" */
/** @import { Stretch } from "./run.js" */
/** @import { Figure } from "./save.js" */
import { copy } from "./clipboard.js";
import { byId, html, onChange, onClick, say, select } from "./dom.js";
import { inquiry } from "./inquiry.js";
import { state, update } from "./state.js";
import { LESSONS } from "./strategies.js";
import { variablesAt } from "./variables.js";
import { t } from "./words.js";

const SOUGHT = { columns: "column", falling: "row - column", rising: "row + column" };
/** A whole stack of eight queens. */
const STACK_LINES = 9;

const listings = inquiry("code");
/** @type {Listing | undefined} */
let listed;
let lit = "";

onChange("code-language", () => {
  update("watch", { code: /** @type {Language | ""} */ (select("code-language").value) });
  // Its card may have moved.
  byId("code-language").scrollIntoView({ block: "nearest" });
});
onClick("copy-code", () => listed && copy(listed.lines.map(({ text }) => `${text}\n`).join(""), byId("listing")));

/** The language that is on show. The files solve an empty board, by one strategy. */
export function shownLanguage() {
  const { code, strategy, given, blocked } = state.watch;
  return LESSONS[strategy].hasCode && given.length + blocked.length === 0 ? code : "";
}

/**
 * @param {Stretch | undefined} stretch
 * @param {number} taken
 * @returns {Pick<Figure, "listing" | "lines"> | undefined}
 */
export function renderCode(stretch, taken) {
  const language = shownLanguage();
  select("code-language").value = state.watch.code;
  byId("code").hidden = !!language;
  byId("real-code").hidden = byId("copy-code").hidden = !language;
  byId("code-note").hidden = language === state.watch.code;
  const listing = language ? listings.about({ language }).answer : undefined;
  const current = (stretch && (stretch.steps[taken - 1]?.step ?? "start")) ?? "";
  renderListing(listing, current);
  const lines = stretch && listing ? renderVariables(stretch, taken, current) : [];
  byId("inspector").hidden = lines.length === 0;
  if (!listing) return undefined;
  return {
    listing: listing.lines.map(({ text, step }) => ({ text, isLit: step === current })),
    lines: [listing.file, ...lines],
  };
}

/**
 * @param {Listing | undefined} listing
 * @param {string} current
 */
function renderListing(listing, current) {
  const host = byId("listing");
  if (listing === listed && current === lit) return;
  if (listing !== listed) host.replaceChildren(...(listing?.lines ?? []).map(({ text }) => line(text)));
  [listed, lit] = [listing, current];
  const items = /** @type {HTMLElement[]} */ ([...host.children]);
  items.forEach((item, index) => (item.ariaCurrent = listing?.lines[index].step === current ? "step" : null));
  const shown = items.filter((item) => item.ariaCurrent);
  if (shown.length === 0) return;
  const [top, last] = [shown[0].offsetTop, shown[shown.length - 1]];
  const bottom = last.offsetTop + last.offsetHeight;
  if (top < host.scrollTop || bottom > host.scrollTop + host.clientHeight) {
    host.scrollTop = (top + bottom - host.clientHeight) / 2;
  }
}

/** @param {string} text */
function line(text) {
  const item = html("li", {}, text || "\n");
  item.style.setProperty("--indent", String(text.length - text.trimStart().length));
  return item;
}

/**
 * Returns them as lines of text too.
 * @param {Stretch} stretch
 * @param {number} taken
 * @param {string} current
 */
function renderVariables(stretch, taken, current) {
  const { stack, queens, sets, sought, solutions } = variablesAt(state.watch.n, stretch, taken);
  const kinds = /** @type {(keyof typeof sets)[]} */ (Object.keys(sets));
  const isHit = (/** @type {keyof typeof sets} */ set, /** @type {number} */ value) =>
    current === "reject" && sought?.[set] === value;
  const members = (/** @type {keyof typeof sets} */ set) =>
    sets[set].flatMap((value, index) => [index ? ", " : "", html(isHit(set, value) ? "mark" : "span", {}, `${value}`)]);
  const variables = [
    html("li", {}, `queens = [${queens.join(", ")}]`),
    ...kinds.map((set) =>
      // In Python, {} is a dictionary.
      queens.length || state.watch.code !== "python"
        ? html("li", {}, `${set} = {`, ...members(set), "}")
        : html("li", {}, `${set} = set()`),
    ),
    html("li", {}, t("solutions_kept", { count: solutions })),
  ];
  const calls = stack.map(
    ({ row, column, square }) => `solve(${row})${square ? `: column = ${column} (${square})` : ""}`,
  );
  byId("variables").replaceChildren(...variables);
  byId("stack").style.setProperty("--calls", String(Math.min(state.watch.n + 1, STACK_LINES)));
  const framed = calls.length > STACK_LINES ? [calls[0], "⋮", ...calls.slice(2 - STACK_LINES)] : calls;
  byId("stack").replaceChildren(...framed.toReversed().map((call) => html("li", {}, call)));
  const hit = kinds.find((set) => sets[set].some((value) => isHit(set, value)));
  const sums = sought && kinds.map((set) => `${SOUGHT[set]} = ${sought[set]}`).join(", ");
  const check =
    hit && sought
      ? t("found_in_set", { sum: `${SOUGHT[hit]} = ${sought[hit]}`, set: hit })
      : sums && t("sought_in_sets", { sums });
  say("check-note", check ?? t("counted_from_zero"));
  return [...variables.map((item) => item.textContent ?? ""), ...calls.toReversed()];
}
