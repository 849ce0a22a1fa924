// 1 to 7 choose cards, and Enter presses the step's button, but only for a player who is at the
// hand. Enter, Space and Escape skip a reveal. Every other key, and every key with Control, Alt or
// Command, is left to the browser.

import { findAll, isShown } from "../lib/component.js";
import { tabStorage } from "../lib/storage.js";
import { DOUBLE_CLICK, isGuarded, tableState } from "./state.js";

const TAKES_ITS_OWN_KEYS = "[type=text], [type=password], textarea, select, dialog, .bar, .letter";
// Away from a room, as in the replay of 1775, no key makes a move that counts.
const AT_THE_HAND = document.getElementById("room") ? "#play, .battlefield, #guard" : "main";
// Keeping spares is seldom what a player means, so that takes a press of the button itself.
const KEEPS_SPARES = ".keeping.has-spares .go";
// This is stored, since a player who changes the theme or the language gets a new page.
const WAS_ELSEWHERE = `elsewhere ${location.pathname}`;
// In milliseconds. A key that follows a letter this soon is part of the same sentence.
const SENTENCE_PAUSE = 2000;
let wroteAt = -SENTENCE_PAUSE;

export function listenForKeys() {
  for (const type of ["focusin", "pointerdown"]) document.addEventListener(type, rememberFocusArea);
  document.addEventListener("keydown", onKey);
}

/** @param {Event} event */
function rememberFocusArea({ type, target }) {
  if (!(target instanceof Element)) return;
  tabStorage.set(WAS_ELSEWHERE, target.closest(AT_THE_HAND) ? "" : "yes");
  if (type === "pointerdown") wroteAt = -SENTENCE_PAUSE;
}

/**
 * A key goes to the body when nothing has the focus. The last click or focus then decides.
 * @param {HTMLElement} target
 */
function isAtTheHand(target) {
  if (target === document.body) return !tabStorage.get(WAS_ELSEWHERE);
  return target.closest(AT_THE_HAND) !== null;
}

/**
 * Whether this key is part of a sentence, typed by a player who thinks that the chat has the focus.
 * @param {string} key
 */
function isPartOfSentence(key) {
  const isWriting = /^\p{L}$/u.test(key) || performance.now() - wroteAt < SENTENCE_PAUSE;
  if (isWriting && key.length === 1) wroteAt = performance.now();
  return isWriting;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, repeat } = event;
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.closest(TAKES_ITS_OWN_KEYS) || document.querySelector(".menu[open]")) return;
  const isForTheHand = !isPartOfSentence(key) && isAtTheHand(target);
  // The key that opened this page may have been pressed twice.
  const isDeliberate = !repeat && !isGuarded() && performance.now() > DOUBLE_CLICK;
  if (tableState() === "turning") {
    if (!["Enter", " ", "Escape"].includes(key) || target.closest("#talk")) return;
    event.preventDefault();
    if (isDeliberate) document.querySelector("phase-reveal")?.finish();
  } else if (key === "Enter" && (repeat || !target.closest("a, button, summary"))) {
    event.preventDefault();
    // A cover is left out: a second Enter after Deploy would show the other player's hand.
    if (isDeliberate && isForTheHand) inPlay(`.continue, .go:not(${KEEPS_SPARES})`)[0]?.click();
  } else if (/^[1-7]$/.test(key) && isForTheHand) {
    const box = inPlay("[name=card]")[Number(key) - 1];
    if (!box) return;
    // Firefox may be set to start a search at any key.
    event.preventDefault();
    if (repeat) return;
    box.focus();
    box.click();
  }
}

/** @param {string} selector */
function inPlay(selector) {
  return findAll(selector).filter(
    (element) => !element.closest(".cover:not([open]) > form") && isShown(element),
  );
}
