// What outlasts the tab. Where the browser denies that, it lasts until the page is left.

import { redraw } from "./state.js";

const PREFIX = "queens 1 ";

/** @type {Map<string, unknown>} */
const known = new Map();

/**
 * A frame may be denied its history and its storage, and storage may be full. The page works without either.
 * @template T
 * @param {() => T} action
 */
export function ifAllowed(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export function recall(name) {
  const stored = () => JSON.parse(localStorage.getItem(PREFIX + name) ?? "");
  if (!known.has(name)) known.set(name, ifAllowed(stored));
  return known.get(name);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  known.set(name, value);
  ifAllowed(() => localStorage.setItem(PREFIX + name, JSON.stringify(value)));
}

/** @param {string} name */
export function forget(name) {
  known.delete(name);
  ifAllowed(() => localStorage.removeItem(PREFIX + name));
}

export function rememberedNames() {
  const keys = (ifAllowed(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...known.keys()])].filter(recall);
}

// Another tab has played on, and this one must not write its older copy back.
addEventListener("storage", ({ key }) => {
  if (known.delete(key?.slice(PREFIX.length) ?? "")) redraw();
});
