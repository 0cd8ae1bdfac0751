// Keeps the address and the state in step. The address has only what is shown. Each view gets an entry in the
// history, and the rest of the state waits in the tab's storage for a reload.

/** @import { State } from "./state.js" */
import { after } from "./game.js";
import { decode, encode } from "./link.js";
import { replaced } from "./pastes.js";
import { FRESH, change, state } from "./state.js";

/** WebKit allows 100 changes of the address in 10 s, and once did in 30 s. So after a burst they keep this far apart. */
const [BURST, GAP] = [15, 400];
/** What a release with another shape of state has stored is not found. */
const STORED = `queens ${JSON.stringify(FRESH)}`;

let [nextTurn, timer] = [-Infinity, 0];

/**
 * A frame may be denied its history and its storage, and storage may be full. The page works without either.
 * @template T
 * @param {() => T} action
 */
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function writeAddress() {
  clearTimeout(timer);
  const [fragment, now, entry] = [encode(state), performance.now(), { view: state.view }];
  if (state.embed || (fragment === location.hash && history.state?.view === state.view)) return;
  if (nextTurn > now) return void (timer = setTimeout(writeAddress, nextTurn - now));
  nextTurn = Math.max(nextTurn, now - BURST * GAP) + GAP;
  const isOtherView = history.state?.view && history.state.view !== state.view;
  ifAllowed(() => history[isOtherView ? "pushState" : "replaceState"](entry, "", fragment));
}

/**
 * A link leaves alone the game and the paste that it does not speak of, and Undo brings back those that it replaces.
 * @param {State} linked
 * @returns {State}
 */
function merged(linked) {
  const { view, play, check } = linked;
  const game = { ...play, start: state.play.start, moves: after(state.play, { n: play.start, queens: [] }).moves };
  game.moves.push(...play.moves);
  return {
    ...linked,
    lang: linked.lang || state.lang,
    play: !state.play.moves.length ? play : view === "play" || play.moves.length ? game : state.play,
    check: view === "check" || check.paste.text ? replaced(state.check, check.paste) : state.check,
  };
}

/** @param {() => void} onOpened Is called when a link has been opened. */
export function followAddress(onOpened) {
  const open = () => {
    const linked = decode(location.hash);
    change({ ...merged(linked ?? structuredClone(FRESH)), mangled: !linked });
    onOpened();
  };
  const arrive = (/** @type {boolean} */ isReload) => {
    const view = history.state?.view;
    // Between two entries of one view, only their links can differ.
    if (view && (isReload || view !== state.view)) change({ view });
    else open();
  };
  const store = () => state.embed || ifAllowed(() => sessionStorage.setItem(STORED, JSON.stringify(state)));
  addEventListener("popstate", () => arrive(false));
  addEventListener("pagehide", store);
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", store);

  const stored = !decode(location.hash)?.embed && ifAllowed(() => JSON.parse(sessionStorage.getItem(STORED) ?? ""));
  if (!stored) return open();
  // If the next store fails, this one must not pass for it.
  sessionStorage.removeItem(STORED);
  Object.assign(state, stored);
  arrive(true);
}
