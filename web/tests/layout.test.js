// Fingers, and small screens.

import assert from "node:assert/strict";
import { PHONE, addresses, copied, onServed, queensOn, shows } from "./browser.js";

async function isOnScreen(page, selector) {
  const inView = ({ top, bottom, left, right }) => top >= 0 && left >= 0 && bottom <= 640 && right <= 360;
  await page.locator(selector).waitFor();
  const box = await page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
  assert.ok(inView(box), `${selector}: ${JSON.stringify(box)}`);
}

onServed("a tap near any edge of a square places that square", async (open) => {
  const page = await open("#v=1&n=16", { ...PHONE, viewport: { width: 390, height: 720 } });
  const touch = await page.context().newCDPSession(page);
  const { x, y, width, height } = await page.locator("#play [data-square=h9]").boundingBox();
  for (const [across, down] of [0.1, 0.5, 0.9].flatMap((across) =>
    [0.1, 0.5, 0.85, 0.9].map((down) => [across, down]),
  )) {
    // A finger has a size, within which the browser looks for what was meant.
    const finger = { x: x + across * width, y: y + down * height, radiusX: 12, radiusY: 12 };
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await shows(page, "#play-state", "1 of 16");
    assert.equal(await queensOn(page, "#play"), "h9", `${across}, ${down}`);
    await page.click("#undo");
    await shows(page, "#play-state", "0 of 16");
  }
});

onServed("a large board zooms to squares that fit a finger, within the screen", async (open) => {
  const page = await open("#v=1&n=32", PHONE);
  await page.tap("#zoom");
  assert.ok((await page.locator("#play [data-square=a1]").boundingBox()).width >= 36);
  await page.tap("#play [data-square=t9]");
  await shows(page, "#queens", "t9");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

onServed("a double click on a listed queen removes one", async (open) => {
  const page = await open("#v=1&moves=a8.e7.h6");
  await page.dblclick("#queens button");
  assert.deepEqual(await page.locator("#queens li").allInnerTexts(), ["e7", "h6"]);
});

onServed("a phone shows the verdict, Undo and the walk without scrolling", async (open) => {
  for (const lang of ["en", "pl", "zh"]) {
    for (const [link, ...selectors] of [
      ["moves=a8.c6", "#play-state", "#undo", "#hint"],
      ["view=check&text=1+2+3+4", "#verdict .headline", "#example"],
      ["view=watch", "#tour-start", "#run"],
      ["view=watch&n=4&tour=1", "#tour-next", "#watch-board"],
    ]) {
      const page = await open(`#v=1&${link}&lang=${lang}`, PHONE);
      await page.locator(".frame").waitFor();
      for (const selector of selectors) await isOnScreen(page, selector);
      await page.close();
    }
  }
});

onServed("a phone shows that the link was copied", async (open) => {
  const page = await open("#v=1&view=watch", PHONE);
  await page.click("#share summary");
  await page.$eval("#copy-link", (button) => button.scrollIntoView(false));
  await copied(page, "#copy-link");
  await isOnScreen(page, "#copied");
});

onServed("an embed fits a page of 320 pixels, and its own frame", async (open) => {
  for (const link of ["moves=a8.c6&lang=pl", "view=watch&step=17"]) {
    const snippet = await copied(await open(`#v=1&${link}`), "#copy-snippet");
    const blog = await open("", { viewport: { width: 320, height: 640 } });
    await blog.route("**/post", (route) =>
      route.fulfill({ contentType: "text/html", body: `<!doctype html>${snippet}` }),
    );
    await blog.goto(`${addresses.served}post`);
    await blog.frameLocator("iframe").locator("[data-mark=x]").first().waitFor();
    const overflow = () => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth > innerWidth, scrollHeight > innerHeight];
    };
    for (const frame of blog.frames()) assert.deepEqual(await frame.evaluate(overflow), [false, false], frame.url());
  }
});

onServed("a loop must lie within the search", async (open) => {
  const page = await open("#v=1&view=watch&n=4");
  await shows(page, "#step-label", "of 59");
  await page.click("#share summary");
  await page.check("#loop");
  assert.match(await page.inputValue("#snippet"), /loop=0.59/);
  for (const [from, to] of [
    ["30", "10"],
    ["0", "500"],
    ["-1", "5"],
    ["", "5"],
    ["1.5", "5"],
  ]) {
    await page.fill("#loop-from", from);
    await page.fill("#loop-to", to);
    await shows(page, "#loop-fault", "between 0 and 59");
    assert.equal(await page.inputValue("#snippet"), "");
  }
});

onServed("long counters keep apart", async (open) => {
  const page = await open("#v=1&view=watch&n=22&step=50000000", { viewport: { width: 1100, height: 800 } });
  await shows(page, "#count-tried", /,\d+,/);
  const spills = await page.$$eval("#counters dd", (all) => all.map((it) => it.scrollWidth > it.clientWidth));
  assert.deepEqual(spills, [false, false, false, false]);
});

onServed("attacked squares are plainly red, and free ones are not", async (open) => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await open("#v=1&moves=d5", { colorScheme });
    await shows(page, "#play-count", "remain");
    const redness = async (square) => {
      const png = (await page.locator(`#play [data-square=${square}]`).screenshot()).toString("base64");
      return page.evaluate(async (png) => {
        const [image, pen] = [new Image(), new OffscreenCanvas(20, 20).getContext("2d")];
        image.src = `data:image/png;base64,${png}`;
        await image.decode();
        pen.drawImage(image, 0, 0);
        const [red, green] = pen.getImageData(10, 10, 1, 1).data;
        return red - green;
      }, png);
    };
    for (const square of ["d3", "d4"]) assert.ok((await redness(square)) >= 40, `${colorScheme} ${square}`);
    for (const square of ["b2", "c2"]) assert.ok((await redness(square)) <= 5, `${colorScheme} ${square}`);
  }
});

onServed("a phone shows an opened solution, and the square that a zoomed search is at", async (open) => {
  const page = await open("#v=1&view=solutions&picked=41", PHONE);
  await page.tap("#open-picked");
  await isOnScreen(page, "#play-board");
  const zoomed = await open("#v=1&view=watch&n=22&step=3000", PHONE);
  await shows(zoomed, "#explanation", "t10");
  await zoomed.tap("#zoom");
  await isOnScreen(zoomed, "#watch [data-square=t10]");
});
