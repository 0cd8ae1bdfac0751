// Runs each test against the served page and against the file from disk.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, describe, test } from "node:test";
import { chromium } from "playwright-core";

const target = new URL("../../target/", import.meta.url);
export const addresses = { served: "", file: new URL("site/index.html", target).href };
let browser, server;

before(async () => {
  server = spawn(process.env.QUEENS ?? new URL("release/queens", target).pathname, [
    "play",
    "--no-open",
    "--port",
    "0",
  ]);
  addresses.served = String(await once(server.stdout, "data")).trim();
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  server.kill();
  await browser.close();
});

export function onBoth(name, body) {
  describe(name, () => {
    for (const where of ["served", "file"]) {
      test(where, async () => {
        const [contexts, faults] = [[], []];
        const open = async (fragment = "", { at = where, ...options } = {}) => {
          const context = await browser.newContext({ locale: "en-GB", ...options });
          contexts.push(context);
          const page = await context.newPage();
          page.setDefaultTimeout(20_000);
          page.on("pageerror", (error) => faults.push(error.message));
          page.on("request", (request) => {
            const own = [addresses[at], "data:", "blob:"].some((start) => request.url().startsWith(start));
            if (!own) faults.push(`request to ${request.url()}`);
          });
          await page.goto(addresses[at] + fragment);
          return page;
        };
        try {
          await body(open, where);
          assert.deepEqual(faults, []);
        } finally {
          await Promise.all(contexts.map((context) => context.close()));
        }
      });
    }
  });
}

/** Waits until the element has this text, and fails with what it has instead. */
export async function shows(page, selector, text) {
  const found = page.locator(selector).filter({ hasText: text }).first();
  await found
    .waitFor()
    .catch(async () => assert.fail(`wanted ${text}, got ${await page.locator(selector).allInnerTexts()}`));
}

export async function place(page, ...squares) {
  for (const square of squares) await page.click(`#play [data-square=${square}]`);
}

export const queensOn = (page, board) =>
  page.$$eval(`${board} [data-mark=Q]`, (cells) => cells.map((cell) => cell.dataset.square).join(" "));
