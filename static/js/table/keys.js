// 1 to 7 choose cards, and Enter presses the step's button. Enter, Space and Escape skip a reveal.
// Every other key, and every key with Control, Alt or Command, is left to the browser.
import { findAll, isShown } from "../page/part.js";
import { isGuarded, showing } from "./showing.js";

const TAKES_ITS_OWN_KEYS = "[type=text], [type=password], textarea, select, dialog, .bar, .letter";

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    const { key, repeat } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest(TAKES_ITS_OWN_KEYS) || document.querySelector(".menu[open]")) return;
    const isMeant = !repeat && !isGuarded();
    if (showing() === "turning") {
      if (!["Enter", " ", "Escape"].includes(key) || target.closest("#talk")) return;
      event.preventDefault();
      if (isMeant) document.querySelector("phase-reveal")?.finish();
    } else if (key === "Enter" && (repeat || !target.closest("a, button, summary"))) {
      event.preventDefault();
      if (isMeant) inPlay(".continue, .cover:not([open]) > summary, .go")[0]?.click();
    } else if (/^[1-7]$/.test(key)) {
      const box = inPlay("[name=card]")[Number(key) - 1];
      if (!box) return;
      // Firefox may be set to start a search at any key.
      event.preventDefault();
      if (repeat) return;
      box.focus();
      box.click();
    }
  });
}

/** @param {string} selector */
function inPlay(selector) {
  return findAll(selector).filter(
    (part) => !part.closest(".cover:not([open]) > form") && isShown(part),
  );
}
