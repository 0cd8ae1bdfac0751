// Keeps the link, the state and the views in step.

import { Latest, OutOfTime } from "./ask.js";
import * as check from "./check.js";
import { byId, html, onChange, say, select } from "./dom.js";
import { fragment, parse } from "./link.js";
import * as play from "./play.js";
import { renderShare } from "./share.js";
import * as solutions from "./solutions.js";
import { MAX_SIZE } from "./squares.js";
import { FRESH, VIEWS, onUpdate, state, update } from "./state.js";
import * as watch from "./watch.js";
import { language, t, translatePage } from "./words.js";

const rendering = new Latest();
let translated = "";
let linked = 0;

/** @param {string} text */
function notify(text) {
  say("notice", text);
  byId("notice").hidden = !text;
}

function render() {
  if (translated !== language()) translatePage();
  translated = select("language").value = language();
  notify("");
  document.body.classList.toggle("embed", state.embed);
  for (const view of VIEWS) {
    byId(view).hidden = view !== state.view;
    tab(view).ariaCurrent = view === state.view ? "page" : null;
  }
  say("lead", t(`lead_${state.view}`, { n: state.n, count: state.n }));
  select("size").value = String(state.n);
  byId("size-field").hidden = state.view === "check";
  if (state.view !== "watch") watch.pause();
  // Browsers limit how often the address may change.
  if (!watch.isPlaying() || performance.now() - linked > 1000) {
    history.replaceState(null, "", fragment(state));
    linked = performance.now();
  }
  renderShare();
  ({ play, watch, solutions, check })[state.view].render(rendering.start());
}

/** @param {string} view */
function tab(view) {
  return /** @type {HTMLElement} */ (document.querySelector(`[data-view=${view}]`));
}

function followLink() {
  const linkedState = parse(location.hash);
  watch.pause();
  if (linkedState?.loop.length && !matchMedia("(prefers-reduced-motion: reduce)").matches) watch.play();
  update(linkedState ?? { ...FRESH, lang: state.lang });
  if (!linkedState) notify(t("mangled_link"));
}

for (const view of VIEWS) tab(view).addEventListener("click", () => update({ view }));
for (let n = 1; n <= MAX_SIZE; n++) {
  for (const id of ["size", "paste-size"]) byId(id).append(html("option", { value: n }, `${n} × ${n}`));
}
onChange("size", () => {
  update({
    n: Number(select("size").value),
    moves: [],
    undone: 0,
    given: [],
    step: 0,
    tour: false,
    page: 1,
    picked: 0,
  });
});
onChange("language", () => update({ lang: select("language").value }));
addEventListener("hashchange", followLink);
// Every failed question ends here. One that was overtaken is no failure.
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") return event.preventDefault();
  watch.pause();
  notify(t(event.reason instanceof OutOfTime ? "too_hard" : "no_answer"));
});
onUpdate(render);
followLink();
