// What the table is showing. Only this module decides that, and `update` is the one way between
// states. The style sheets read the state from the table's `data-showing`.

import { showBanner } from "../lib/banner.js";
import { find } from "../lib/component.js";
import { focusStepHeading, preserveScroll } from "../lib/focus.js";
import { browserStorage, PAGE_KEY, revealKeys, tabStorage } from "../lib/storage.js";
import { announce } from "./announcer.js";
import { updateTabTitle } from "./pending-action.js";

/**
 * @typedef {"lobby" // Nobody has joined yet.
 *   | "turning" // A reveal is playing, and all that would tell its result is withheld.
 *   | "result" // The reveal has played. It waits for Continue.
 *   | "covered" // On a shared device, the hand waits under its cover.
 *   | "step" // The player chooses, or waits for the other.
 *   | "ending"} State
 */

// In milliseconds. A new step ignores clicks for GUARD, and until DOUBLE_CLICK after the last click.
const GUARD = 400;
export const DOUBLE_CLICK = 700;
const { played: PLAYED, dismissed: DISMISSED } = revealKeys(PAGE_KEY);
// This is read only once, so that another tab can't take a reveal away while this one shows it.
const dismissedEarlier = browserStorage.get(DISMISSED);

/** @type {State} */
let state = "step";
/** The reveal and the step that the state was last shown with. @type {(Element | null)[]} */
let shownWith = [];
/** Names the hand whose cover is lifted. It is never stored, so that a reload covers the hand. */
let lifted = "";
let guardTimer = 0;
let clickedAt = -DOUBLE_CLICK;

document.addEventListener("click", () => (clickedAt = performance.now()), true);
document.addEventListener("table:swapped", update);
document.addEventListener("table:focusLost", () => {
  if (!document.getElementById("table")) return;
  // Without the guard, a second Enter on the button that has gone would play the hand.
  guard();
  focusStepHeading(false);
});

export function tableState() {
  return state;
}

/** Whether a new step has only just come, so that a click was probably meant for the last step. */
export function isGuarded() {
  return guardTimer !== 0;
}

/** Shows the state that is due. Call it after anything that may have changed that. */
export function update() {
  const table = document.getElementById("table");
  if (table) preserveScroll(() => show(table));
}

/** @param {HTMLElement} table */
function show(table) {
  const reveal = table.querySelector("phase-reveal");
  const cover = table.querySelector("hand-cover");
  const step = table.querySelector("#lobby > *, #play > *");
  const [before, [revealBefore, stepBefore]] = [state, shownWith];
  const isFirst = shownWith.length === 0;
  state = nextState(table, reveal?.key, cover?.data("hand"));
  shownWith = [reveal, step];

  const isNewState = isFirst || state !== before || (reveal !== null && reveal !== revealBefore);
  if (isNewState) {
    table.dataset.showing = state;
    table.classList.remove("unscripted");
    document.getElementById("more")?.classList.toggle("withheld", state === "turning");
    updateTabTitle(state === "turning");
    // The banner's last error may reveal what the hand holds.
    if (state === "covered" && !isFirst) showBanner();
    if (state === "turning") reveal?.play();
    if (state === "result") reveal?.linger();
  }
  const map = table.querySelector("battle-map");
  if (state === "result") reveal?.showResult();
  else if (state !== "turning") map?.show(table.querySelector("#scene > *"));
  cover?.showLifted(state === "step");
  table.querySelector("card-hand")?.markPowderToSpend(!cover || state === "step");
  if (state !== "turning") announce(isFirst);
  table.querySelector("chat-log")?.showNews(state === "turning", isFirst);
  if (isFirst || !(isNewState || step !== stepBefore)) return;
  // The story and the hint are about cards that are no longer in view.
  document.querySelector("card-story")?.hide();
  document.querySelector("dialog .hint")?.closest("dialog")?.close();
  guard();
  focusStepHeading(isNewState && before !== "turning");
}

/**
 * @param {HTMLElement} table
 * @param {string | undefined} revealKey if there is a reveal
 * @param {string | undefined} coveredHand its name, if it has a cover
 * @returns {State}
 */
function nextState(table, revealKey, coveredHand) {
  if (table.querySelector("#lobby > *")) return "lobby";
  if (revealKey && ![tabStorage.get(DISMISSED), dismissedEarlier].includes(revealKey)) {
    return revealKey === tabStorage.get(PLAYED) ? "result" : "turning";
  }
  if (coveredHand && coveredHand !== lifted) return "covered";
  return table.querySelector(".ending") ? "ending" : "step";
}

/** Lays a transparent overlay on the table for a moment, so that a double tap can't play two steps. */
function guard() {
  const overlay = find("#guard");
  overlay.hidden = false;
  clearTimeout(guardTimer);
  const duration = Math.max(GUARD, clickedAt + DOUBLE_CLICK - performance.now());
  guardTimer = setTimeout(() => {
    overlay.hidden = true;
    guardTimer = 0;
  }, duration);
}

/** @param {string} key */
export function revealHasPlayed(key) {
  tabStorage.set(PLAYED, key);
  update();
}

export function dismissReveal() {
  const reveal = document.querySelector("phase-reveal");
  if (reveal) tabStorage.set(DISMISSED, reveal.key);
  // A player's dismissal is permanent. A spectator's page only moved on by itself, so that is not.
  if (reveal?.data("key") && !reveal.isForSpectator) browserStorage.set(DISMISSED, reveal.key);
  update();
}

/** @param {string} hand */
export function liftCover(hand) {
  lifted = hand;
  dismissReveal();
}

export function closeCover() {
  lifted = "";
  update();
}
