// A card's line of history, on a hover, a hold or a focus.
import { Component, copyText, find, isShown } from "../lib/component.js";

// In milliseconds.
const [HOLD, HOVER] = [450, 350];

export class CardStory extends Component {
  #timer = 0;
  #isHeld = false;

  start() {
    this.on(window, "pointerover", ({ pointerType, target }) => {
      if (pointerType === "mouse") this.#showLater(target, HOVER);
    });
    this.on(window, "focusin", ({ target }) => {
      if (target.matches(":focus-visible")) this.#showLater(target, HOVER);
    });
    this.on(window, "pointerdown", ({ pointerType, target }) => {
      this.#isHeld = false;
      if (pointerType !== "mouse") this.#showLater(target, HOLD);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      this.on(
        window,
        type,
        ({ pointerType }) => pointerType === "mouse" || this.#isHeld || this.hide(),
      );
    }
    // A hold must not select the card, or open the browser's own menu.
    for (const type of /** @type {const} */ (["click", "contextmenu"])) {
      this.on(window, type, (event) => this.#isHeld && event.preventDefault(), true);
    }
    // The story of a card that can't be played is the reason, and a touch is enough to ask for it.
    this.on(
      window,
      "click",
      ({ target }) => target.closest(".barred") && this.#showLater(target, 0),
    );
    this.on(window, "keydown", ({ key }) => {
      this.#isHeld = false;
      if (key === "Escape") this.hide();
    });
    // Focusing a card may scroll to it, so a scroll leaves a story that is still to come alone.
    this.on(window, "scroll", () => (this.hidden = true));
  }

  hide() {
    clearTimeout(this.#timer);
    this.hidden = true;
  }

  /** @param {Element} target @param {number} delay */
  #showLater(target, delay) {
    this.hide();
    const card = target.closest("#room .card");
    if (!card?.querySelector(".story")) return;
    this.#timer = this.later(delay, () => {
      this.#isHeld = delay === HOLD;
      if (isShown(card)) this.#show(card);
    });
  }

  /** @param {Element} card */
  #show(card) {
    find("b", this).replaceChildren(...copyText(find(".name", card)));
    find(":scope > bdi", this).replaceChildren(...copyText(find(".story", card)));
    this.hidden = false;
    const box = card.getBoundingClientRect();
    const { width, height } = this.getBoundingClientRect();
    const left = Math.min(box.left + (box.width - width) / 2, innerWidth - width - 8);
    this.style.left = `${Math.max(8, left)}px`;
    this.style.top = `${box.top > height + 16 ? box.top - height - 12 : box.bottom + 8}px`;
  }
}
