// Nothing replaces a paste without keeping it.

/** @import { Paste, State } from "./state.js" */

const KEPT = 5;

/**
 * Puts `paste` in the box, and what was there on top of the earlier ones.
 * @param {State["check"]} before
 * @param {Paste} paste
 * @returns {State["check"]}
 */
export function replaced({ paste: current, earlier }, paste) {
  const others = [current, ...earlier].filter(({ text }) => text.trim() && text !== paste.text);
  return { paste, earlier: others.slice(0, KEPT) };
}

/**
 * Takes the latest earlier paste back. What was in the box goes last, so each has its turn.
 * @param {State["check"]} before
 * @param {(text: string) => boolean} isWorthKeeping
 * @returns {State["check"]}
 */
export function restored({ paste, earlier: [latest, ...rest] }, isWorthKeeping) {
  return { paste: latest, earlier: isWorthKeeping(paste.text) ? [...rest, paste] : rest };
}
