// The line at the top of the page that says what went wrong. An answer may replace its element.
// Its words are also in `data-words`, where a browser's translator doesn't rewrite them.
import { find } from "./part.js";

export function showMessage(words = "") {
  const notice = find("#banner");
  if (!isMessageShown(words)) notice.textContent = words;
  notice.dataset.words = words;
}

/** @param {string | undefined} words */
export function isMessageShown(words) {
  return find("#banner").dataset.words === words;
}

/** Clears the line, unless it has come to say something else. @param {string | undefined} words */
export function clearMessage(words) {
  if (isMessageShown(words)) showMessage();
}
