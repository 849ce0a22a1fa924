// While the room waits for the player to act, a hidden tab says so in its title and icon.
import { Component, find } from "../lib/component.js";
import { cue } from "./sound.js";

// In milliseconds since the player last touched the page.
const [LOOKED_AWAY, LEFT_THE_DESK] = [5000, 120_000];
/** @type {HTMLLinkElement} */
const icon = find("link[rel=icon]");
const original = { title: document.title, icon: icon.href };
let shownTitle = original.title;
let isWithheld = false;
let activeAt = performance.now();

for (const type of ["pointerdown", "pointermove", "keydown", "visibilitychange"]) {
  document.addEventListener(type, () => (activeAt = performance.now()), { passive: true });
}

export class PendingAction extends Component {
  isSeen = false;

  start() {
    if (document.hidden || performance.now() - activeAt > LOOKED_AWAY) cue("yourTurn");
    this.on(document, "visibilitychange", () => updateTabTitle());
    // The table first works out whether the same message has brought a reveal.
    queueMicrotask(updateTabTitle);
  }

  /** A tab that is left open on a desk doesn't count. */
  get isInView() {
    return !document.hidden && performance.now() - activeAt < LEFT_THE_DESK;
  }

  stop() {
    updateTabTitle();
  }
}

/** @param {boolean} isTurning whether a reveal has yet to play, which the title must not spoil */
export function updateTabTitle(isTurning = isWithheld) {
  isWithheld = isTurning;
  const pending = document.querySelector("pending-action");
  if (pending) pending.isSeen ||= !document.hidden;
  // The end of a battle asks for nothing more once it has been seen.
  const isShown =
    document.hidden && pending && !(pending.isSeen && pending.data("pending") === "over");
  const title = isShown
    ? `● ${isWithheld ? pending.data("withheld") : pending.textContent} · ${original.title}`
    : original.title;
  if (title === shownTitle) return;
  shownTitle = title;
  document.title = title;
  icon.href = isShown ? (icon.dataset.calling ?? "") : original.icon;
}
