// Keeps the address and the state in step. The address has only what is shown. Each view gets an entry in the
// history, and the rest of the state waits in the tab's storage for a reload.

/** @import { State } from "./state.js" */
import { after, played, position } from "./game.js";
import { decode, encode } from "./link.js";
import { replaced } from "./pastes.js";
import { FRESH, change, state } from "./state.js";
import { ifAllowed } from "./storage.js";

/** WebKit allows 100 changes of the address in 10 s, and once did in 30 s. So after a burst they keep this far apart. */
const [BURST, GAP] = [15, 400];
/** What a release with another shape of state has stored is not found. */
const STORED = `queens ${JSON.stringify(FRESH)}`;

/** Frames of one site share the tab's storage, so they keep out of it. */
const IS_FRAMED = window.top !== window;

let [nextTurn, timer] = [-Infinity, 0];
/** Marks the entries of the history that were made since the last link was opened. */
let visit = history.state?.visit;

/** @type {(one: unknown, other: unknown) => boolean} */
const isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function writeAddress() {
  clearTimeout(timer);
  const [fragment, now, entry] = [encode(state), performance.now(), { view: state.view, visit }];
  if (state.embed || (fragment === location.hash && isEqual(history.state, entry))) return;
  if (nextTurn > now) return void (timer = setTimeout(writeAddress, nextTurn - now));
  nextTurn = Math.max(nextTurn, now - BURST * GAP) + GAP;
  const isOtherView = history.state?.view && history.state.view !== state.view;
  ifAllowed(() => history[isOtherView ? "pushState" : "replaceState"](entry, "", fragment));
}

/**
 * A link sets the view that it shows, and those that nobody has touched. A game, a drawing or a paste that it brings
 * goes on top of the one before, which Undo then brings back.
 * @param {State} linked
 * @returns {State}
 */
function merged(linked) {
  const { view, play, check } = linked;
  /** @type {<V extends "watch" | "local" | "compare" | "solutions">(name: V) => State[V]} */
  const ifFree = (name) => (name === view || isEqual(state[name], FRESH[name]) ? linked : state)[name];
  const { moves } = after(state.play, position(play), ...play.moves.slice(played(play).length));
  const game = state.play.moves.length ? { ...play, start: state.play.start, moves } : play;
  return {
    ...linked,
    lang: linked.lang || state.lang,
    play: view === "play" || play.moves.length || isEqual(state.play, FRESH.play) ? game : state.play,
    puzzle: view === "puzzle" ? linked.puzzle : state.puzzle,
    draw: view === "draw" ? after(state.draw, ...linked.draw.moves) : state.draw,
    watch: ifFree("watch"),
    local: ifFree("local"),
    compare: ifFree("compare"),
    solutions: ifFree("solutions"),
    check: check.paste.text || !state.check.paste.text ? replaced(state.check, check.paste) : state.check,
  };
}

/** @param {() => void} onOpened Is called when a link has been opened. */
export function followAddress(onOpened) {
  const open = () => {
    const linked = decode(location.hash);
    visit = Math.random();
    change({ ...merged(linked ?? structuredClone(FRESH)), mangled: !linked });
    onOpened();
  };
  const arrive = () => {
    const entry = history.state;
    // An entry of ours only turns to its view, unless it is the same view as an earlier link had it.
    if (entry && (entry.view !== state.view || entry.visit === visit)) change({ view: entry.view, embed: false });
    else open();
  };
  addEventListener("popstate", arrive);
  if (IS_FRAMED) return open();

  const store = () => ifAllowed(() => sessionStorage.setItem(STORED, JSON.stringify(state)));
  addEventListener("pagehide", store);
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", store);
  const stored = ifAllowed(() => JSON.parse(sessionStorage.getItem(STORED) ?? ""));
  if (!stored) return open();
  // If the next store fails, this one must not pass for it.
  sessionStorage.removeItem(STORED);
  Object.assign(state, stored);
  arrive();
}
