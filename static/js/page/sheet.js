// The rules, the decks and a hint are pages. At the table they open over it, so that ticks stay.
import { ask, lookForGate } from "../link/ask.js";
import { showing } from "../table/showing.js";
import { clearMessage, showMessage } from "./message.js";
import { find, Part } from "./part.js";

export class PageSheet extends Part {
  start() {
    /** @type {HTMLDialogElement} */
    const dialog = find("dialog", this);
    this.on(document, "click", (event) => {
      const link = event.target.closest("a[data-sheet]");
      if (!(link instanceof HTMLAnchorElement)) return;
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#open(dialog, new URL(link.href));
    });
    this.on(dialog, "click", ({ target, offsetX }) => {
      if (target === dialog && (offsetX < 0 || offsetX > dialog.offsetWidth)) dialog.close();
    });
    // A hint shows a hand, and whoever presses Back on a shared device may be the other player.
    this.on(window, "pagehide", () => dialog.close());
    this.on(dialog, "close", () => dialog.open || find(".sheet", this).replaceChildren());
    this.on(window, "online", () => clearMessage(document.body.dataset.outOfReach));
  }

  /** @param {HTMLDialogElement} dialog @param {URL} address */
  async #open(dialog, address) {
    const wasTurning = showing() === "turning";
    const hand = document.querySelector("card-hand");
    const isHint = address.pathname.endsWith("/hint");
    if (wasTurning) address.searchParams.set("withheld", "1");
    const answer = await ask(address.href, { redirect: "follow" });
    if (!answer) lookForGate();
    // A sheet that comes late must not lie over a reveal, or advise on a hand that has gone.
    if (showing() === "turning" && !wasTurning) return;
    if (isHint && (!hand?.isConnected || showing() === "covered")) return;
    const page = answer?.page();
    showMessage(
      page ? (find("#notice", page).textContent ?? "") : document.body.dataset.outOfReach,
    );
    if (!page || answer?.refusal) return dialog.close();
    const main = find("main", page);
    dialog.setAttribute("aria-label", find("h1", main).textContent ?? "");
    dialog.classList.toggle("narrow", main.matches(".brief"));
    find(".sheet", this).replaceChildren(...main.childNodes);
    if (!dialog.open) dialog.showModal();
    find("button", dialog).focus();
    dialog.scrollTo(0, 0);
  }
}
