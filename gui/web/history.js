// The history has at most two entries of ours: home, and whatever the player has opened from it.
// A reload keeps an entry's state, and another tab or another link does not share it.
//
// Back is undone at once and handed to the program, which closes a dialog or leaves a screen. It is
// undone by going forward, since browsers skip entries that a page adds without being touched.

import { wake } from "./page.js";
import { closePasteBox } from "./paste.js";

/** @typedef {{place: string, isHome: boolean, query: string}} State */

/** What the link asked for. It outlasts its place in the address. */
const query = location.search || history.state?.query || "";

/** @param {string} name */
export function parameter(name) {
  return new URLSearchParams(query).get(name) ?? undefined;
}

export function isDeckInAddress() {
  return new URLSearchParams(location.search).has("deck");
}

/** @returns {string | undefined} */
export function bookmark() {
  return history.state?.place;
}

/** @type {{state: State, isGame: boolean} | undefined} */
let wanted;
let isOwnTravel = false;
/** @type {"back" | "forward" | undefined} */
let travel;

/**
 * @param {string} place
 * @param {boolean} hasWayBack
 * @param {boolean} isGame
 */
export function keepBookmark(place, hasWayBack, isGame) {
  wanted = { state: { place, isHome: !hasWayBack, query }, isGame };
  catchUp();
}

function catchUp() {
  if (!wanted || isOwnTravel) {
    return;
  }
  const { state, isGame } = wanted;
  const isAtHome = history.state?.isHome ?? true;
  // A deck stays in the address only while it is being played. Following its link again is then
  // a new visit, and not a reload of whatever came after.
  const plain = isDeckInAddress() ? location.pathname : location.href;
  const address = isGame ? location.href : plain;
  try {
    if (state.isHome && !isAtHome) {
      isOwnTravel = true;
      history.back();
    } else if (isAtHome && !state.isHome) {
      history.replaceState({ place: '"home"', isHome: true, query }, "", plain);
      history.pushState(state, "", address);
    } else {
      history.replaceState(state, "", address);
    }
  } catch {
    // A sandboxed frame may refuse. A reload then leads home, where the game is listed.
  }
}

addEventListener("popstate", ({ state }) => {
  if (isOwnTravel || !state) {
    isOwnTravel = false;
    catchUp();
  } else if (!state.isHome) {
    travel = "forward";
  } else if (wanted && !wanted.state.isHome) {
    travel = closePasteBox() ? undefined : "back";
    isOwnTravel = true;
    history.forward();
  }
  wake();
});

/** Whether Back or Forward has been pressed since this was last asked. */
export function takeTravel() {
  const answer = travel;
  travel = undefined;
  return answer;
}
