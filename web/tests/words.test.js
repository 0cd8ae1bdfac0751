import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { en } from "../page/en.js";
import { pl } from "../page/pl.js";
import { zh } from "../page/zh.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const blanks = (message) => [...new Set((message.other ?? message).match(/\{\w+\}/g))].sort();

test("every message is translated, with the same blanks", () => {
  for (const messages of [pl, zh]) {
    assert.deepEqual(Object.keys(messages), Object.keys(en));
    for (const key of Object.keys(en)) assert.deepEqual(blanks(messages[key]), blanks(en[key]), key);
  }
});

test("every text of the HTML has a message", () => {
  const keys = [...read("../page/index.html").matchAll(/data-(?:t|label)="(\w+)"/g)].map(([, key]) => key);
  assert.ok(keys.length > 50);
  assert.deepEqual(
    keys.filter((key) => !(key in en)),
    [],
  );
});

test("every fact that the library reports has a message", () => {
  const kinds = [
    ["notation/read/error.rs", "Problem", "problem"],
    ["notation/read/error.rs", "Assumption", "assumed"],
    ["check/cause.rs", "Cause", "cause"],
  ];
  for (const [file, name, prefix] of kinds) {
    const body = read(`../../src/${file}`).split(`enum ${name} {`)[1].split("\n}")[0];
    const keys = body
      .match(/(?<=^ {4})[A-Z]\w+/gm)
      .map((variant) => prefix + variant.replace(/[A-Z]/g, "_$&").toLowerCase());
    assert.deepEqual(
      keys.filter((key) => !(key in en)),
      [],
    );
  }
});
