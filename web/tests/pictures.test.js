// A saved picture shows what the screen does.

import assert from "node:assert/strict";
import { onServed, saved, shows } from "./browser.js";

/** Each visible shape, with its place and its colours. */
const shapes = (page, root) =>
  page.$$eval(`${root} :is(path, circle, line, rect)`, (all) =>
    all
      .filter((shape) => shape.checkVisibility() && !shape.closest(".future"))
      .map((shape) => {
        const [{ x, y, width, height }, { fill, stroke, strokeWidth }] = [shape.getBBox(), getComputedStyle(shape)];
        return [shape.tagName, x, y, width, height, fill, stroke, strokeWidth, shape.parentNode.dataset.at].join();
      }),
  );

for (const [link, sentence, parts] of [
  ["view=watch&n=8&step=354", /Reject/, [".queen.ghost", ".note.reject", ".lines line"]],
  ["view=watch&n=4&step=17", /Dead end/, [".note.dead_end"]],
  ["view=watch&n=4&step=40", /Remove a4/, [".queen.ghost[data-at=a4]"]],
  ["moves=a8.c6", /a8 attacks c6/, [".note.clash", ".lines line"]],
]) {
  onServed(`the saved board of ${link} is the one on the screen`, async (open) => {
    const page = await open(`#v=1&${link}`);
    await shows(page, "#explanation, #play-state", sentence);
    const file = await saved(open, page, "board");
    for (const part of parts) assert.ok(await file.locator(part).count(), part);
    assert.deepEqual(await shapes(file, "g"), await shapes(page, ".picture"));
    await shows(file, "text", sentence);
  });
}

onServed("the saved tree has the current path, and says in the reader's language that it is partial", async (open) => {
  for (const [link, words] of [
    ["n=4&step=24&lang=pl", /Drzewo przeszukiwania.*dotychczasową/],
    ["n=10&all=1&step=9000&lang=zh", /搜索树.*最近几千步/],
  ]) {
    const page = await open(`#v=1&view=watch&${link}`);
    await page.locator("#tree .path").first().waitFor({ state: "attached" });
    const file = await saved(open, page, "tree");
    assert.ok((await file.locator(".path").count()) > 3);
    assert.deepEqual(await shapes(file, "g"), await shapes(page, "#tree"));
    assert.match(await file.evaluate(() => document.documentElement.textContent), words);
  }
});
