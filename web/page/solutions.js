// The gallery of solutions.

/** @import { Card, Exhibit, Images } from "./facts.js" */
/** @import { Figure } from "./save.js" */
import { byId, enable, html, input, onChange, onClick, say } from "./dom.js";
import { inquiry } from "./inquiry.js";
import { bare, picture } from "./picture.js";
import { move } from "./play.js";
import { state, update } from "./state.js";
import { language, number, t } from "./words.js";

const A_PAGE = 48;
/** Above the first size a count would outlast a reader's patience, and above the second take the program hours. */
const [MAX_COUNTED, MAX_ADVISED] = [18, 22];
const SYMMETRIES = /** @type {const} */ ([
  "identity",
  "quarter",
  "half",
  "three_quarters",
  "mirror",
  "flip",
  "transpose",
  "anti_transpose",
]);

const [galleries, counts, symmetries] = [inquiry("gallery"), inquiry("count"), inquiry("symmetries")];
/** What the cards and the images were built from. Building them again would lose the keyboard's place. */
let built = { n: 0, language: "", exhibit: {}, images: {} };
let shouldFocus = false;

export const size = () => state.solutions.n;
export const resize = (/** @type {number} */ n) => update("solutions", { n, page: 1, picked: 0 });

/** @param {number} page */
const turnTo = (page) => update("solutions", { page: Math.min(1e6, Math.max(1, Math.floor(page) || 1)), picked: 0 });

const first = () => (state.solutions.page - 1) * A_PAGE;
const gallery = () => galleries.about({ n: size(), unique: state.solutions.unique, from: first(), count: A_PAGE });

function pickedQueens() {
  const { answer } = gallery();
  return answer && "solutions" in answer ? answer.solutions[state.solutions.picked - first() - 1]?.queens : undefined;
}

onClick("page-back", () => turnTo(state.solutions.page - 1));
onClick("page-next", () => turnTo(state.solutions.page + 1));
onChange("page", () => turnTo(input("page").valueAsNumber));
onChange("unique", () => update("solutions", { unique: input("unique").checked, page: 1, picked: 0 }));
onClick("open-picked", () => {
  const queens = pickedQueens();
  if (!queens) return;
  move({ n: size(), queens });
  byId("undo").focus({ preventScroll: true });
});

/** @returns {Figure[]} */
export function render() {
  const { n, unique, page, picked } = state.solutions;
  const { answer, isDue, why } = gallery();
  input("unique").checked = unique;
  if (isDue && built.n === n) return [];
  if (!answer || "limit" in answer) {
    // The pager stays while a page of the same size loads, since it may have the keyboard's focus.
    byId("pager").hidden = built.n !== n;
    input("page").valueAsNumber = page;
    enable("page-back", page > 1);
    built = { ...built, n: built.n === n ? n : 0, exhibit: {} };
    byId("gallery").replaceChildren();
    byId("picked").hidden = true;
    say("total", answer ? countInWords(n) : isDue ? "" : t(why));
    say("sum", "");
    say("sum-why", answer ? t("gallery_limit", answer) : "");
    return [];
  }
  const pages = Math.max(1, Math.ceil((unique ? answer.unique : answer.all) / A_PAGE));
  if (page > pages) {
    turnTo(pages);
    return [];
  }
  renderSum(answer);
  byId("pager").hidden = answer.all === 0;
  Object.assign(input("page"), { max: pages, value: page });
  say("pages", `/ ${number(pages)}`);
  enable("page-back", page > 1);
  enable("page-next", page < pages);
  if (built.exhibit !== answer || built.language !== language()) {
    built = { n, language: language(), exhibit: answer, images: {} };
    byId("gallery").replaceChildren(...answer.solutions.map((solution, index) => card(solution, first() + index + 1)));
  }
  byId("gallery")
    .querySelectorAll("button")
    .forEach((button, index) => (button.ariaPressed = String(first() + index + 1 === picked)));
  return renderPicked();
}

/** @param {number} n */
function countInWords(n) {
  if (n > MAX_COUNTED) return t(n > MAX_ADVISED ? "far_too_many" : "too_many", { n });
  const { answer, why } = counts.about({ n, queens: [] });
  return answer ? t("total", { count: BigInt(answer.solutions), n }) : t(why === "too_hard" ? "too_many" : why, { n });
}

/** @param {Exhibit} exhibit */
function renderSum({ all, unique, classes }) {
  const n = size();
  say(
    "total",
    all ? `${t("total", { count: all, n })} ${t("total_unique", { count: unique })}` : t("no_solution", { n }),
  );
  const terms = classes.map(({ size, count }) => (count === 1 ? number(size) : `${number(count)} × ${size}`));
  say("sum", unique > 1 ? `${number(all)} = ${terms.join(" + ")}` : "");
  say("sum-why", all > 1 ? t("sum_why") : "");
}

/** @param {string[]} queens */
function thumbnail(queens) {
  const look = { class: "thumbnail", role: "img", "aria-label": queens.join(" ") };
  return html("span", look, picture(bare(queens.length, queens)));
}

/**
 * @param {Card} solution
 * @param {number} place
 */
function card(solution, place) {
  const button = html(
    "button",
    {},
    thumbnail(solution.queens),
    html("strong", {}, t("numbered", { number: place })),
    html("span", { class: "muted" }, t("family", { number: solution.class, count: solution.class_size })),
  );
  button.addEventListener("click", () => {
    // For a moment, the cards of the last page are still on show.
    if (gallery().phase !== "answered") return;
    shouldFocus = true;
    update("solutions", { picked: place });
  });
  return html("li", {}, button);
}

/** @returns {Figure[]} */
function renderPicked() {
  const [{ n, picked }, queens] = [state.solutions, pickedQueens()];
  const status = queens && symmetries.about({ n, queens });
  if (status?.isDue && !byId("picked").hidden) return [];
  byId("picked").hidden = !status?.answer;
  if (!status?.answer) return [];
  say("picked-heading", t("symmetries", { number: picked }));
  if (built.images !== status.answer) byId("images").replaceChildren(...images(status.answer));
  built.images = status.answer;
  if (shouldFocus) byId("picked").focus();
  shouldFocus = false;
  const lines = [t("board", { n }), t("numbered", { number: picked })];
  return [{ kind: "board", n, picture: /** @type {SVGElement} */ (byId("images").querySelector("svg")), lines }];
}

/** @param {Images} answer */
function images(answer) {
  const label = (/** @type {number} */ index) => t(`symmetry_${SYMMETRIES[index]}`);
  return answer.images.map(({ queens, repeats }, index) => {
    const same = repeats === null ? "" : t("same_as", { other: label(repeats) });
    const look = { class: same ? "image repeat" : "image" };
    return html("li", look, thumbnail(queens), label(index), html("span", { class: "muted" }, same));
  });
}
