// The cover over a hand on a shared device. It always arrives closed, and only a player lifts it.
import { outcomeOf } from "../link/presses.js";
import { clearMessage } from "../page/message.js";
import { find, Part } from "../page/part.js";
import { closeCover, liftCover, showing } from "./showing.js";

export class HandCover extends Part {
  start() {
    this.on(find("summary", this), "click", (event) => {
      event.preventDefault();
      liftCover(this.data("hand"));
    });
    this.on(find(".hide-hand", this), "click", closeCover);
    // Back may bring this very page out of the browser's cache, in the other player's hands.
    this.on(window, "pagehide", closeCover);
    // A refusal that comes once the cover is closed would tell that the ticks cost too much.
    this.on(this, "submit", async ({ target }) => {
      if ((await outcomeOf(target)) === "refused" && showing() === "covered")
        clearMessage(this.data("telling"));
    });
  }

  /** @param {boolean} isLifted */
  showLifted(isLifted) {
    find("details", this).toggleAttribute("open", isLifted);
  }
}
