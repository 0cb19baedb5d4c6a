// The history has at most two entries of ours: home, and whichever screen was last reached from it.
// A reload keeps an entry's state, and another tab or another link does not share it.

import { wake } from "./page.js";

/** @returns {string | undefined} */
export function bookmark() {
  return history.state?.place;
}

/** @type {{place: string, isHome: boolean} | undefined} */
let waiting;
let hasMoved = false;

/**
 * @param {string} place
 * @param {boolean} isHome
 */
export function keepBookmark(place, isHome) {
  const state = { place, isHome };
  const isAtHome = history.state?.isHome ?? true;
  try {
    if (waiting) {
      waiting = state;
    } else if (isHome && !isAtHome) {
      waiting = state;
      history.back();
    } else if (isAtHome && !isHome) {
      history.pushState(state, "");
    } else {
      history.replaceState(state, "");
    }
  } catch {
    // A sandboxed frame may refuse. A reload then leads home, where the game is listed.
  }
}

addEventListener("popstate", () => {
  const state = waiting;
  waiting = undefined;
  if (state) {
    keepBookmark(state.place, state.isHome);
  } else {
    hasMoved = true;
    wake();
  }
});

/** Whether Back or Forward has been pressed since this was last asked. */
export function hasTravelled() {
  const answer = hasMoved;
  hasMoved = false;
  return answer;
}
