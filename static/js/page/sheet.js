// The rules, the decks and a hint are pages. At the table they open over it, so that the
// selected cards stay selected.

import { clearBanner, showBanner } from "../lib/banner.js";
import { Component, find } from "../lib/component.js";
import { probeForGate, request } from "../network/request.js";
import { tableState } from "../table/state.js";

export class PageSheet extends Component {
  start() {
    /** @type {HTMLDialogElement} */
    const dialog = find("dialog", this);
    this.on(document, "click", (event) => {
      const link = event.target.closest("a[data-sheet]");
      if (!(link instanceof HTMLAnchorElement)) return;
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const address = new URL(link.href);
      // A link in a sheet keeps what had been seen when that sheet was opened.
      if (!dialog.contains(link)) address.searchParams.set("seen", revealsSeen());
      this.#open(dialog, address);
    });
    this.on(dialog, "click", ({ target, offsetX }) => {
      if (target === dialog && (offsetX < 0 || offsetX > dialog.offsetWidth)) dialog.close();
    });
    // A hint shows a hand, and whoever presses Back on a shared device may be the other player.
    this.on(window, "pagehide", () => dialog.close());
    this.on(dialog, "close", () => dialog.open || find(".sheet", this).replaceChildren());
    this.on(window, "online", () => clearBanner(document.body.dataset.outOfReach));
  }

  /** @param {HTMLDialogElement} dialog @param {URL} address */
  async #open(dialog, address) {
    const wasTurning = tableState() === "turning";
    const hand = document.querySelector("card-hand");
    const isHint = address.pathname.endsWith("/hint");
    const answer = await request(address.href, { redirect: "follow" });
    if (!answer) probeForGate();
    // A sheet that comes late must not lie over a reveal, or advise on a hand that has gone.
    if (tableState() === "turning" && !wasTurning) return;
    if (isHint && (!hand?.isConnected || tableState() === "covered")) return;
    const page = answer?.page();
    showBanner(page ? (find("#banner", page).textContent ?? "") : document.body.dataset.outOfReach);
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

/** The server may be a reveal ahead of this page. An empty string means that none was seen. */
function revealsSeen() {
  if (tableState() === "turning") return "";
  return document.querySelector("[data-seen]")?.getAttribute("data-seen") ?? "";
}
