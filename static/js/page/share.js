// Copying and sharing the text of a box, also where the browser has no clipboard or share sheet.
import { Component, find } from "../lib/component.js";

export class ShareLink extends Component {
  start() {
    /** @type {HTMLTextAreaElement} */
    const box = find("textarea", this);
    this.classList.toggle("can-share", "share" in navigator);
    this.on(box, "click", () => box.select());
    this.on(this, "click", async ({ target }) => {
      // A browser's translator wraps a button's words in elements of its own.
      const button = target.closest("button");
      if (button?.matches(".share") && "share" in navigator) {
        navigator.share({ text: this.data("message"), url: this.data("address") }).catch(() => {});
      } else if (button?.matches(".copy") && (await copy(box))) {
        button.focus();
        button.dataset.label ??= button.textContent;
        button.textContent = this.data("copied");
        this.later(2000, () => button.replaceChildren(button.dataset.label ?? ""));
      }
    });
  }
}

/**
 * Says whether the text was copied. If not, it is left selected for the player to copy.
 * @param {HTMLTextAreaElement} box
 */
async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    const hidden = box.hidden;
    box.hidden = false;
    box.focus();
    box.select();
    const copied = document.execCommand("copy");
    box.hidden = hidden && copied;
    return copied;
  }
}
