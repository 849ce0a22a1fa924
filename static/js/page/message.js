// The line at the top of the page that says what went wrong. An answer may replace its element.
import { find } from "./part.js";

export function showMessage(words = "") {
  const notice = find("#notice");
  if (notice.textContent !== words) notice.textContent = words;
}

/** @param {string | undefined} words */
export function isMessageShown(words) {
  return find("#notice").textContent === words;
}

/** Clears the line, unless it has come to say something else. @param {string | undefined} words */
export function clearMessage(words) {
  if (isMessageShown(words)) showMessage();
}
