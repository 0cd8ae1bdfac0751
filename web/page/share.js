// Links, the snippet for an iframe, and pictures to keep.

import { ask } from "./ask.js";
import { byId, html, input, onClick, say, textarea } from "./dom.js";
import { MAX_STEP, fragment } from "./link.js";
import { picked } from "./solutions.js";
import { queens, state } from "./state.js";
import { current } from "./watch.js";
import { t } from "./words.js";

/** @param {Partial<import("./state.js").State>} changes */
const address = (changes) => new URL(fragment({ ...state, ...changes }), location.href).href;

function snippet() {
  const step = (/** @type {string} */ id) =>
    Math.min(MAX_STEP - 1, Math.max(0, Math.floor(input(id).valueAsNumber) || 0));
  const first = step("loop-from");
  const looped = state.view === "watch" && input("loop").checked;
  const loop = looped ? { loop: [first, Math.max(first + 1, step("loop-to"))], step: first } : {};
  const src = address({ embed: true, text: "", ...loop });
  return html("iframe", { src, title: t("title"), width: 360, height: 540, loading: "lazy" }).outerHTML;
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    say("copied", t("copied"));
  } catch {
    say("copied", `${t("copy_by_hand")} ${text}`);
  }
}

/**
 * @param {string} name
 * @param {{ svg: string }} picture
 */
function save(name, picture) {
  const href = URL.createObjectURL(new Blob([picture.svg], { type: "image/svg+xml" }));
  html("a", { href, download: `queens-${state.n}-${name}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

onClick("copy-link", () => copy(address({})));
onClick("copy-snippet", () => copy(snippet()));
onClick("save-board", async () => {
  const shown = state.view === "watch" ? current()?.queens : state.view === "solutions" ? picked : queens();
  const attacks = state.shading && state.view !== "solutions";
  if (shown) save("board", await ask("picture", { n: state.n, queens: shown, attacks }));
});
onClick("save-tree", async () => {
  const shown = current();
  if (shown) save("tree", await ask("tree", shown.tree));
});
byId("loop-fields").addEventListener("input", renderShare);

export function renderShare() {
  const { view } = state;
  byId("save-board").hidden = view === "check" || (view === "solutions" && !state.picked);
  byId("save-tree").hidden = byId("loop-fields").hidden = view !== "watch";
  byId("embedding").hidden = view !== "play" && view !== "watch";
  byId("local-note").hidden = !["", "localhost", "127.0.0.1"].includes(location.hostname);
  byId("open-full").setAttribute("href", address({ embed: false, loop: [] }));
  textarea("snippet").value = snippet();
  say("copied", "");
}
