// Where the player's eyes, focus and screen reader go when the table changes.
import { find, findAll, isShown } from "../page/part.js";

// The focus is only ever put on these. On a button, a key meant for the last step would press it.
const HEADINGS = [".task", ".cover:not([open])", "#play :is(h1, h2)", "phase-reveal"];
const TEXT_BOX = "[type=text]";

/** @type {string[]} */
let announced = [];

/** @param {boolean} fromTheTop */
export function bringToStep(fromTheTop) {
  if (document.activeElement?.closest(`${TEXT_BOX}, textarea, dialog, .menu[open]`)) return;
  const headings = HEADINGS.flatMap((selector) => findAll(selector));
  headings
    .find((one) => !one.closest("details:not([open]) *") && isShown(one))
    ?.focus({ preventScroll: true });
  if (fromTheTop) scrollTo(0, 0);
}

/** Reads out whatever is new among the parts that are marked for it. @param {boolean} silently */
export function announce(silently) {
  const all = findAll("[data-announce]").map((part) => part.dataset.announce || part.textContent);
  const news = all.filter((words) => !announced.includes(words));
  announced = all;
  if (news.length && !silently) readOut(news.join(" "));
}

/** @param {string} words */
export function readOut(words) {
  find("#herald").textContent = words;
}

/** Scrolls so that a change above it doesn't move the box being typed in. @param {() => void} change */
export function keepingTheBoxStill(change) {
  const box = document.activeElement?.closest(TEXT_BOX);
  const top = box?.getBoundingClientRect().top ?? 0;
  change();
  if (box?.isConnected) scrollBy(0, box.getBoundingClientRect().top - top);
}
