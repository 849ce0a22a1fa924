// Tells a screen reader what has changed at the table.
import { copyText, find, findAll } from "../lib/component.js";

/** @type {string[]} */
let announced = [];
let isAnnouncing = false;
/** Each element's text as they came, before any translator. @type {WeakMap<Element, string>} */
const originalText = new WeakMap();

/** Reads out whatever is new among the elements that are marked for it. @param {boolean} silently */
export function announce(silently) {
  const elements = findAll("[data-announce]");
  const changed = elements.filter((element) => !announced.includes(textOf(element)));
  announced = elements.map(textOf);
  if (changed.length && !silently) readOut(changed);
}

/** @param {HTMLElement} element */
function textOf(element) {
  const text = originalText.get(element) ?? (element.dataset.announce || element.textContent);
  originalText.set(element, text);
  return text;
}

/** @param {HTMLElement[]} elements */
export function readOut(elements) {
  const text = elements.flatMap((element) =>
    [" ", element.dataset.announce || copyText(element)].flat(),
  );
  // One change may bring two pieces of news, such as a result and the friend's reaction to it.
  const announcer = find("#announcer");
  if (isAnnouncing) announcer.append(...text);
  else announcer.replaceChildren(...text.slice(1));
  isAnnouncing = true;
  queueMicrotask(() => (isAnnouncing = false));
}
