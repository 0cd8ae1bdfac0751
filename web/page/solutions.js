// The gallery of solutions.

/** @import { Catalogue } from "./facts.js" */
import { ask, ifInTime, showingWork } from "./ask.js";
import { thumbnail } from "./board.js";
import { byId, enable, html, input, onChange, onClick, say } from "./dom.js";
import { state, update } from "./state.js";
import { number, t } from "./words.js";

const A_PAGE = 48;
/** Above this size a count would outlast a reader's patience. */
const MAX_COUNTED = 18;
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

/** @type {string[]} */
export let picked = [];

/** @param {number} page */
const turnTo = (page) => update({ page: Math.min(1e6, Math.max(1, Math.floor(page) || 1)), picked: 0 });

onClick("page-back", () => turnTo(state.page - 1));
onClick("page-next", () => turnTo(state.page + 1));
onChange("page", () => turnTo(input("page").valueAsNumber));
onChange("unique", () => update({ unique: input("unique").checked, page: 1, picked: 0 }));
onClick("open-picked", () => update({ view: "play", moves: picked, undone: 0 }));

/** @param {AbortSignal} signal */
export async function render(signal) {
  const { n, unique, page } = state;
  const from = (page - 1) * A_PAGE;
  const catalogue = await showingWork(ask("gallery", { n, unique, from, count: A_PAGE }, signal));
  if ("limit" in catalogue) return renderCount(catalogue.limit, signal);
  const pages = Math.max(1, Math.ceil((unique ? catalogue.unique : catalogue.all) / A_PAGE));
  if (page > pages) return turnTo(pages);

  renderSum(catalogue);
  byId("pager").hidden = catalogue.all === 0;
  input("unique").checked = unique;
  Object.assign(input("page"), { max: pages, value: page });
  say("pages", `/ ${number(pages)}`);
  enable("page-back", page > 1);
  enable("page-next", page < pages);
  const chosen = document.activeElement?.closest("#gallery");
  byId("gallery").replaceChildren(...catalogue.solutions.map((solution, index) => card(solution, from + index + 1)));

  picked = catalogue.solutions[state.picked - from - 1]?.queens ?? [];
  if (picked.length) await renderImages(signal);
  byId("picked").hidden = picked.length === 0;
  if (chosen) byId("picked").focus();
}

/**
 * @param {number} limit
 * @param {AbortSignal} signal
 */
async function renderCount(limit, signal) {
  const { n } = state;
  for (const id of ["total", "sum", "gallery"]) byId(id).replaceChildren();
  byId("pager").hidden = byId("picked").hidden = true;
  say("sum-why", t("gallery_limit", { limit }));
  const counted = n <= MAX_COUNTED && (await showingWork(ifInTime(ask("count", { n, queens: [] }, signal))));
  say("total", counted ? t("total", { count: BigInt(counted.solutions), n }) : t("too_many", { n }));
}

/** @param {Catalogue} catalogue */
function renderSum({ all, unique, classes }) {
  const { n } = state;
  say(
    "total",
    all ? `${t("total", { count: all, n })} ${t("total_unique", { count: unique })}` : t("no_solution", { n }),
  );
  const terms = classes.map(({ size, count }) => (count === 1 ? number(size) : `${number(count)} × ${size}`));
  say("sum", all > 1 ? `${number(all)} = ${terms.join(" + ")}` : "");
  say("sum-why", all > 1 ? t("sum_why") : "");
}

/**
 * @param {Catalogue["solutions"][number]} solution
 * @param {number} place
 */
function card(solution, place) {
  const button = html(
    "button",
    { "aria-pressed": String(place === state.picked) },
    thumbnail(solution.queens),
    html("strong", {}, t("numbered", { number: place })),
    html("span", { class: "muted" }, t("family", { number: solution.class, count: solution.class_size })),
  );
  button.addEventListener("click", () => update({ picked: place }));
  return html("li", {}, button);
}

/** @param {AbortSignal} signal */
async function renderImages(signal) {
  const { images } = await ask("symmetries", { n: state.n, queens: picked }, signal);
  say("picked-heading", t("symmetries", { number: state.picked }));
  const label = (/** @type {number} */ index) => t(`symmetry_${SYMMETRIES[index]}`);
  const image = (/** @type {(typeof images)[number]} */ { queens, repeats }, /** @type {number} */ index) => {
    const same = repeats === null ? "" : t("same_as", { other: label(repeats) });
    return html(
      "li",
      { class: same ? "image repeat" : "image" },
      thumbnail(queens),
      label(index),
      html("span", { class: "muted" }, same),
    );
  };
  byId("images").replaceChildren(...images.map(image));
}
