// The cover over a hand on a shared device. It always arrives closed, and only a player lifts it.

import { clearBanner } from "../lib/banner.js";
import { Component, find } from "../lib/component.js";
import { outcomeOf } from "../network/submissions.js";
import { closeCover, liftCover, tableState } from "./state.js";

export class HandCover extends Component {
  start() {
    this.on(find("summary", this), "click", (event) => {
      event.preventDefault();
      liftCover(this.data("hand"));
    });
    this.on(find(".hide-hand", this), "click", closeCover);
    // Back may bring this very page out of the browser's cache, in the other player's hands.
    this.on(window, "pagehide", closeCover);
    this.on(this, "submit", ({ target }) => this.#follow(target));
  }

  /** @param {HTMLElement} form */
  async #follow(form) {
    // A line-up that costs too much will be refused, and its player keeps the device.
    if (form.matches(".deploy") && !form.querySelector(".too-dear")) {
      closeCover();
      this.#showSending(true);
    }
    const outcome = await outcomeOf(form);
    this.#showSending(false);
    // A refusal that comes once the cover is closed would tell that the cards cost too much.
    if (outcome === "refused" && tableState() === "covered") clearBanner(this.data("telling"));
  }

  /**
   * The device may change hands before the answer comes, so there is no cover to lift until then.
   * @param {boolean} isSending
   */
  #showSending(isSending) {
    find("details", this).hidden = isSending;
    find(".sending", this).hidden = !isSending;
  }

  /** @param {boolean} isLifted */
  showLifted(isLifted) {
    find("details", this).toggleAttribute("open", isLifted);
  }
}
