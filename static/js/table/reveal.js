// Plays a reveal: the cards turn over one by one, the line breaks, and only then comes the verdict.
import { Component, find, findAll } from "../lib/component.js";
import { bringIntoView, isAtTextBox } from "../lib/focus.js";
import { reducedMotion } from "./movement.js";
import { cue } from "./sound.js";
import { dismissReveal, isGuarded, revealHasPlayed, tableState } from "./state.js";

// In milliseconds.
const [EACH_CARD, BREAKING, LINGERING, TYPING] = [400, 1000, 6000, 1500];
let typedAt = -TYPING;

document.addEventListener("input", ({ target }) => {
  if (/** @type {Element} */ (target).matches("[type=text]")) typedAt = performance.now();
});

export class PhaseReveal extends Component {
  /** Names this reveal among all others. One that has no name is played each time it is shown. */
  key = this.data("key") || String(Math.random());
  /** @type {number[]} */
  #timers = [];

  start() {
    this.on(find(".continue", this), "click", dismissReveal);
    const skip = (/** @type {{target: HTMLElement}} */ { target }) => {
      const isElsewhere = isBusy() || target.closest(".bar, #talk");
      if (tableState() === "turning" && !isElsewhere && !isGuarded()) this.finish();
    };
    // This captures the tap, and so sees whether it is only closing the menu.
    this.on(document, "click", skip, true);
  }

  play() {
    if (reducedMotion.matches) return queueMicrotask(() => this.finish());
    this.#map.show(this.#scene);
    this.#showTotals();
    // The table, its emblems and the map's fight each come in a frame of their own, to keep it short.
    this.#schedule(100, () => this.classList.add("begun"));
    this.#schedule(200, () => this.#beginWhenWatched());
  }

  finish() {
    for (const timer of this.#timers) clearTimeout(timer);
    const wasWatched = this.#isWatched;
    revealHasPlayed(this.key);
    if (wasWatched) bringIntoView(find(".outcome", this));
    cue(this.data("cue") === "won" ? "won" : "lost");
  }

  showResult() {
    this.#map.show(this.#scene, this.data("result"));
    for (const card of findAll(".card:not(.turned)", this)) card.classList.add("turned");
    this.#showTotals();
    for (const army of findAll(".army", this)) {
      army.classList.toggle("leading", army.classList.contains(this.data("prevailed")));
    }
  }

  /** A spectator's page moves on by itself. */
  linger() {
    if (this.isForSpectator) this.later(LINGERING, dismissReveal);
  }

  get isForSpectator() {
    return "lingers" in this.dataset;
  }

  /** @returns {import("./map.js").BattleMap} */
  get #map() {
    return find("battle-map");
  }

  get #scene() {
    return find(".scene-data", this);
  }

  get #isWatched() {
    const { top, bottom } = this.getBoundingClientRect();
    // Away from a room there is text to read first, so the reader scrolls to the reveal.
    const isReached = this.data("key") || top < 0.75 * innerHeight;
    // A player who has scrolled down to write would miss it, so it waits even while they pause.
    const isTyping = performance.now() - typedAt < TYPING || (isAtTextBox() && top < 0);
    return isReached && bottom > innerHeight / 3 && !isBusy() && !isTyping && !document.hidden;
  }

  /** @param {number} milliseconds @param {() => void} action */
  #schedule(milliseconds, action) {
    this.#timers.push(this.later(milliseconds, action));
  }

  #beginWhenWatched() {
    if (!this.#isWatched) return this.#schedule(200, () => this.#beginWhenWatched());
    this.#map.show(this.#scene, "closing");
    this.#prepareNext();
    this.#schedule(EACH_CARD, () => this.#turnNext());
  }

  /** Whoever is behind turns their strongest card next, for as long as they have one. */
  #turnNext() {
    const armies = findAll(".army", this).sort((a, b) => totalOf(a) - totalOf(b));
    const [card] = armies.flatMap(faceDown);
    this.querySelector(".latest")?.classList.remove("latest");
    card?.classList.add("turned", "latest");
    // With large text a reveal is taller than the screen. A card has its place only once turned.
    if (card && this.#isWatched) bringIntoView(card);
    cue(card ? "drum" : "volley");
    if (card) {
      this.#showTotals();
      this.#prepareNext();
      this.#schedule(EACH_CARD, () => this.#turnNext());
    } else {
      this.#map.show(this.#scene, this.data("result"));
      this.#schedule(BREAKING, () => this.finish());
    }
  }

  /** Pictures load one card ahead, since a slow phone stutters if they all arrive together. */
  #prepareNext() {
    for (const army of findAll(".army", this)) faceDown(army)[0]?.classList.add("next");
  }

  #showTotals() {
    const armies = findAll(".army", this);
    const lowest = Math.min(...armies.map(totalOf));
    for (const army of armies) {
      find(".total b", army).textContent = String(totalOf(army));
      army.classList.toggle("leading", totalOf(army) > lowest);
      army.classList.toggle("all-turned", faceDown(army).length === 0);
    }
  }
}

/** The cards that a side has yet to turn, strongest first. @param {HTMLElement} army */
function faceDown(army) {
  const cards = findAll(".card:not(.turned)", army);
  return cards.sort((a, b) => Number(b.dataset.force) - Number(a.dataset.force));
}

/** Its bonus, and the cards that have been turned so far. @param {HTMLElement} army */
function totalOf(army) {
  const forces = findAll(".turned", army).map((card) => Number(card.dataset.force));
  return forces.reduce((sum, force) => sum + force, Number(army.dataset.bonus));
}

function isBusy() {
  return document.querySelector("dialog[open], .menu[open]") !== null;
}
