// The time spent on a puzzle. It runs only while the unsolved puzzle is on the screen.

import { say } from "./dom.js";
import { progressOn, record } from "./progress.js";
import { state } from "./state.js";

/** @param {number} seconds */
export function timeText(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

setInterval(() => {
  const clues = state.view === "puzzle" && !document.hidden && state.puzzle.clues;
  if (!clues || progressOn(clues).solved) return;
  record(clues, { seconds: progressOn(clues).seconds + 1 });
  say("timer", timeText(progressOn(clues).seconds));
}, 1000);
