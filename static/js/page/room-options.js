// The start form's folded options: a side, hints and a deck file.

import { Component, find } from "../lib/component.js";
import { retryNow } from "../network/submissions.js";

const SET_OPTION = ":checked:not([value=random])";

export class RoomOptions extends Component {
  start() {
    /** @type {HTMLDetailsElement} */
    const section = find("details", this);
    /** @type {HTMLInputElement} */
    const box = find("[type=file]", this);
    const form = /** @type {HTMLFormElement} */ (box.form);

    // A file takes long to send, and decks take long to read and to check.
    this.on(form, "htmx:configRequest", ({ detail }) => {
      const hasDecks = box.value || form.elements.namedItem("kept_decks");
      if (hasDecks || detail.path.endsWith("/decks")) detail.timeout = 120_000;
    });

    // After Back or a reload the options are kept, but the section that shows them has closed.
    const isSet = () => box.value !== "" || this.querySelector(SET_OPTION) !== null;
    const openIfSet = () => this.later(0, () => (section.open ||= isSet()));
    this.on(window, "pageshow", openIfSet);
    openIfSet(); // This module may have come after that event.

    // A refusal replaces the list of the file's errors.
    new MutationObserver(() => {
      section.open ||= find("#deck-state", this).childElementCount > 0;
      /** @type {HTMLElement | null} */ (this.querySelector(".faults"))?.focus();
    }).observe(section, { childList: true });

    // A browser won't send a file that has changed on disk since it was chosen. The form then goes
    // without it, and the server's refusal asks for the file again.
    this.on(form, "htmx:sendError", async () => {
      try {
        await box.files?.[0]?.slice(0, 1).arrayBuffer();
      } catch {
        box.value = "";
        const mark = { type: "hidden", name: "lacks_decks", value: "changed" };
        find("#deck-state", this).append(Object.assign(document.createElement("input"), mark));
        retryNow();
      }
    });
  }
}
