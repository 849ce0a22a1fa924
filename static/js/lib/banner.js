// The banner at the top of the page that says what went wrong. A response may replace its element.
// Its text is also in `data-words`, where a browser's translator doesn't rewrite it.
import { find } from "./component.js";

export function showBanner(text = "") {
  const banner = find("#banner");
  if (!isBannerShown(text)) banner.textContent = text;
  banner.dataset.words = text;
}

/** @param {string | undefined} text */
export function isBannerShown(text) {
  return find("#banner").dataset.words === text;
}

/** Clears the banner if it still shows this text. @param {string | undefined} text */
export function clearBanner(text) {
  if (isBannerShown(text)) showBanner();
}
