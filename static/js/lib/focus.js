// Manages the keyboard focus and the scroll position when the page changes.
import { findAll, isShown } from "./component.js";

// Only these get the focus. A focused button would be activated by a key meant for the last step.
const HEADINGS = [".task", ".cover:not([open])", "#play :is(h1, h2)", "phase-reveal"];
const TEXT_BOX = "[type=text]";

/** Focuses the current step's heading, unless the player is typing. @param {boolean} scrollToTop */
export function focusStepHeading(scrollToTop) {
  if (document.activeElement?.closest(`${TEXT_BOX}, textarea, dialog, .menu[open]`)) return;
  const headings = HEADINGS.flatMap((selector) => findAll(selector));
  const heading = headings.find(
    (element) => !element.closest("details:not([open]) *") && isShown(element),
  );
  // The next keys of a player who is at the chat are not meant for the hand.
  if (!document.activeElement?.closest("#talk")) heading?.focus({ preventScroll: true });
  if (scrollToTop) scrollTo(0, 0);
}

/** Whether the focus is in a text box that is on screen. Its writer may only be pausing. */
export function isAtTextBox() {
  const box = document.activeElement?.closest(TEXT_BOX)?.getBoundingClientRect();
  return box !== undefined && box.bottom > 0 && box.top < innerHeight;
}

/** Scrolls to an element, but never away from a box that is being typed in. @param {Element} element */
export function bringIntoView(element) {
  if (!isAtTextBox()) element.scrollIntoView({ block: "nearest" });
}

/** Scrolls so that a change above it doesn't move the box being typed in. @param {() => void} change */
export function preserveScroll(change) {
  const box = document.activeElement?.closest(TEXT_BOX);
  const top = box?.getBoundingClientRect().top ?? 0;
  change();
  if (box?.isConnected) scrollBy(0, box.getBoundingClientRect().top - top);
}

/**
 * A browser drops the focus when a change replaces the element that has it. This gives it to the
 * new element with the same id, and never to a button, which a late key would activate.
 * If a keyboard user's element is now empty, the event `table:focusLost` asks for another target.
 * @param {() => void} change
 */
export function preserveFocus(change) {
  const id = document.activeElement?.closest("[id]")?.id;
  const usesKeyboard = document.activeElement?.matches(":focus-visible");
  change();
  const element = id && document.getElementById(id);
  if (!element || document.activeElement !== document.body) return;
  if (usesKeyboard && !element.childElementCount) {
    document.dispatchEvent(new Event("table:focusLost"));
    return;
  }
  // The chat's log takes the focus itself, so that the arrow keys go on scrolling it.
  const target = /** @type {HTMLElement} */ (element.querySelector("chat-log") ?? element);
  if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}
