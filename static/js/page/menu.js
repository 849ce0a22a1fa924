// The More menu closes on Escape, on a click elsewhere, and once something in it is done.

import { Component, find } from "../lib/component.js";
import { outcomeOf } from "../network/submissions.js";

const GUARD = 400;

export class MoreMenu extends Component {
  start() {
    /** @type {HTMLDetailsElement} */
    const menu = find("details", this);
    const close = () => {
      if (!menu.open) return;
      // The browser would drop the focus from an item that is no longer shown.
      const focused = document.activeElement;
      if (focused === document.body || this.contains(focused)) find("summary", this).focus();
      menu.open = false;
    };
    this.on(document, "click", ({ target }) => {
      if (!this.contains(target)) menu.open = false;
      else if (target.closest("a")) close();
    });
    this.on(this, "submit", ({ target }) => {
      outcomeOf(target)?.then((outcome) => outcome === "done" && close());
    });
    this.on(document, "keydown", ({ key }) => key === "Escape" && close());

    // When a push changes the items, a tap must not land on one that has just moved under it.
    const items = find("#more", this);
    new MutationObserver(() => {
      if (!menu.open) return;
      items.classList.add("guarded");
      this.later(GUARD, () => items.classList.remove("guarded"));
    }).observe(items, { childList: true });
  }
}
