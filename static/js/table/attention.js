// Where the player's eyes, focus and screen reader go when the table changes.
import { find, findAll, isShown } from "../page/part.js";
import { copyOfWords } from "../page/words.js";

// The focus is only ever put on these. On a button, a key meant for the last step would press it.
const HEADINGS = [".task", ".cover:not([open])", "#play :is(h1, h2)", "phase-reveal"];
const TEXT_BOX = "[type=text]";

/** @type {string[]} */
let announced = [];
/** Each part's words as they came, before any translator. @type {WeakMap<Element, string>} */
const asSent = new WeakMap();

/** @param {boolean} fromTheTop */
export function bringToStep(fromTheTop) {
  if (document.activeElement?.closest(`${TEXT_BOX}, textarea, dialog, .menu[open]`)) return;
  const headings = HEADINGS.flatMap((selector) => findAll(selector));
  const heading = headings.find((one) => !one.closest("details:not([open]) *") && isShown(one));
  // The next keys of a player who is at the chat are not meant for the hand.
  if (!document.activeElement?.closest("#talk")) heading?.focus({ preventScroll: true });
  if (fromTheTop) scrollTo(0, 0);
}

/** Reads out whatever is new among the parts that are marked for it. @param {boolean} silently */
export function announce(silently) {
  const parts = findAll("[data-announce]");
  const news = parts.filter((part) => !announced.includes(wordsOf(part)));
  announced = parts.map(wordsOf);
  if (news.length && !silently) readOut(news);
}

/** @param {HTMLElement} part */
function wordsOf(part) {
  const words = asSent.get(part) ?? (part.dataset.announce || part.textContent);
  asSent.set(part, words);
  return words;
}

/** @param {HTMLElement[]} parts */
export function readOut(parts) {
  const words = parts.flatMap((part) => [" ", part.dataset.announce || copyOfWords(part)].flat());
  find("#announcer").replaceChildren(...words.slice(1));
}

/** Whether the focus is in a text box that is on screen. Its writer may only be pausing. */
export function isAtTextBox() {
  const box = document.activeElement?.closest(TEXT_BOX)?.getBoundingClientRect();
  return box !== undefined && box.bottom > 0 && box.top < innerHeight;
}

/** Scrolls to a part, but never away from a box that is being typed in. @param {Element} part */
export function bringIntoView(part) {
  if (!isAtTextBox()) part.scrollIntoView({ block: "nearest" });
}

/** Scrolls so that a change above it doesn't move the box being typed in. @param {() => void} change */
export function keepingTheBoxStill(change) {
  const box = document.activeElement?.closest(TEXT_BOX);
  const top = box?.getBoundingClientRect().top ?? 0;
  change();
  if (box?.isConnected) scrollBy(0, box.getBoundingClientRect().top - top);
}

/**
 * A browser drops the focus when a change replaces the element that has it. This gives it to the
 * new part in the same place, and never to a button, which a key meant for the old part would press.
 * @param {() => void} change
 */
export function keepingTheFocus(change) {
  const id = document.activeElement?.closest("[id]")?.id;
  change();
  const part = id && document.getElementById(id);
  if (!part || document.activeElement !== document.body) return;
  // The chat's log takes the focus itself, so that the arrow keys go on scrolling it.
  const heir = /** @type {HTMLElement} */ (part.querySelector("chat-log") ?? part);
  if (!heir.hasAttribute("tabindex")) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}
