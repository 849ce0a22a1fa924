// More closes as a menu does: on Escape, on a press elsewhere, and once something in it is done.
import { outcomeOf } from "../link/presses.js";
import { find, Part } from "./part.js";

const GUARD = 400;

export class MoreMenu extends Part {
  start() {
    /** @type {HTMLDetailsElement} */
    const menu = find("details", this);
    const close = () => menu.removeAttribute("open");
    this.on(document, "click", ({ target }) => {
      if (!this.contains(target) || target.closest("a")) close();
    });
    this.on(this, "submit", ({ target }) => {
      outcomeOf(target)?.then((outcome) => outcome === "done" && close());
    });
    this.on(document, "keydown", ({ key }) => {
      if (key !== "Escape" || !menu.open) return;
      close();
      find("summary", this).focus();
    });

    // When a push changes the items, a tap must not land on one that has just moved under it.
    const items = find("#more", this);
    new MutationObserver(() => {
      if (!menu.open) return;
      items.classList.add("guarded");
      this.later(GUARD, () => items.classList.remove("guarded"));
    }).observe(items, { childList: true });
  }
}
