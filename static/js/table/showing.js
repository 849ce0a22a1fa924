// What the table is showing. Only this module decides that, and `update` is the one way between
// states. The style sheets read the state from the table's `data-showing`.
import { browserMemory, tabMemory } from "../page/memory.js";
import { showMessage } from "../page/message.js";
import { find } from "../page/part.js";
import { announce, bringToStep, keepingTheBoxStill } from "./attention.js";
import { showCall } from "./call.js";

/**
 * @typedef {"lobby" // Nobody has joined yet.
 *   | "turning" // A reveal is playing, and all that would tell its result is withheld.
 *   | "result" // The reveal has played. A wide screen shows the next hand with it.
 *   | "covered" // On a shared device, the hand waits under its cover.
 *   | "step" // The player chooses, or waits for the other.
 *   | "ending"} State
 */

// In milliseconds. A new step takes no press for GUARD, nor until SECOND_PRESS after the last one.
const GUARD = 400;
export const SECOND_PRESS = 700;
/** Names this page in the browser's storage. A spectator's view shares nothing with a player's. */
export const VIEW =
  location.pathname + (new URLSearchParams(location.search).has("watch") ? "?watch" : "");
const PLAYED = `played ${VIEW}`;
const PUT_AWAY = `put away ${VIEW}`;
// This is read only once, so that another tab can't take a reveal away while this one shows it.
const putAwayEarlier = browserMemory.get(PUT_AWAY);

/** @type {State} */
let state = "step";
/** The reveal and the step that the state was last shown with. @type {(Element | null)[]} */
let shownWith = [];
/** Names the hand whose cover is lifted. It is never stored, so that a reload covers the hand. */
let lifted = "";
let guardTimer = 0;
let pressedAt = -SECOND_PRESS;

document.addEventListener("click", () => (pressedAt = performance.now()), true);

export function showing() {
  return state;
}

/** Whether a new step has only just come, so that a press was probably meant for the last. */
export function isGuarded() {
  return guardTimer !== 0;
}

/** Shows the state that is due. Call it after anything that may have changed that. */
export function update() {
  const table = document.getElementById("table");
  if (table) keepingTheBoxStill(() => show(table));
}

/** @param {HTMLElement} table */
function show(table) {
  const reveal = table.querySelector("phase-reveal");
  const cover = table.querySelector("hand-cover");
  const step = table.querySelector("#lobby > *, #play > *");
  const [before, [revealBefore, stepBefore]] = [state, shownWith];
  const isFirst = shownWith.length === 0;
  state = stateDue(table, reveal?.key, cover?.data("hand"));
  shownWith = [reveal, step];
  // After a resignation the last reveal has no next hand to show with it, and so needs Continue.
  table.classList.toggle("over", table.querySelector(".ending") !== null);

  const isNewState = isFirst || state !== before || (reveal !== null && reveal !== revealBefore);
  if (isNewState) {
    table.dataset.showing = state;
    table.classList.remove("unscripted");
    document.getElementById("more")?.classList.toggle("withheld", state === "turning");
    showCall(state === "turning");
    // The last refusal may tell what the hand holds.
    if (state === "covered" && !isFirst) showMessage();
    if (state === "turning") reveal?.play();
    if (state === "result") reveal?.linger();
  }
  const map = table.querySelector("battle-map");
  if (state === "result") reveal?.showResult();
  else if (state !== "turning") map?.show(table.querySelector("#scene > *"));
  cover?.showLifted(state === "step");
  table.querySelector("card-hand")?.markPowderToSpend(!cover || state === "step");
  if (state !== "turning") announce(isFirst);
  if (isFirst || !(isNewState || step !== stepBefore)) return;
  // These tell of cards that are no longer the ones in view.
  document.querySelector("card-story")?.hide();
  document.querySelector("dialog .hint")?.closest("dialog")?.close();
  guard();
  bringToStep(isNewState && before !== "turning");
}

/**
 * @param {HTMLElement} table
 * @param {string | undefined} revealKey if there is a reveal
 * @param {string | undefined} coveredHand its name, if it has a cover
 * @returns {State}
 */
function stateDue(table, revealKey, coveredHand) {
  if (table.querySelector("#lobby > *")) return "lobby";
  if (revealKey && ![tabMemory.get(PUT_AWAY), putAwayEarlier].includes(revealKey)) {
    return revealKey === tabMemory.get(PLAYED) ? "result" : "turning";
  }
  if (coveredHand && coveredHand !== lifted) return "covered";
  return table.querySelector(".ending") ? "ending" : "step";
}

/** Lays a pane over the table for a moment, so that a double tap can't play two steps. */
function guard() {
  const pane = find("#guard");
  pane.hidden = false;
  clearTimeout(guardTimer);
  const duration = Math.max(GUARD, pressedAt + SECOND_PRESS - performance.now());
  guardTimer = setTimeout(() => {
    pane.hidden = true;
    guardTimer = 0;
  }, duration);
}

/** @param {string} key */
export function revealHasPlayed(key) {
  tabMemory.set(PLAYED, key);
  update();
}

export function putRevealAway() {
  const reveal = document.querySelector("phase-reveal");
  if (reveal) tabMemory.set(PUT_AWAY, reveal.key);
  // A player has done with it for good, but a spectator's page has only moved on by itself.
  if (reveal?.data("key") && !reveal.isForSpectator) browserMemory.set(PUT_AWAY, reveal.key);
  update();
}

/** @param {string} hand */
export function liftCover(hand) {
  lifted = hand;
  putRevealAway();
}

export function closeCover() {
  lifted = "";
  update();
}
