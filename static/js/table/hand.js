// Selecting cards. The limits, forces and prices come from the server, which checks every move again.
import { isBannerShown, showBanner } from "../lib/banner.js";
import { Component, find, findAll } from "../lib/component.js";
import { sendCardsAway, slideKeptCards } from "./movement.js";

export class CardHand extends Component {
  /** @type {HTMLInputElement[]} */
  #boxes = [];

  get #form() {
    return /** @type {HTMLFormElement} */ (this.closest("form"));
  }

  start() {
    this.#boxes = findAll("[name=card]", this);
    this.on(this, "input", (event) => this.#onInput(event));
    // The link of a hint comes in a sheet, outside this element.
    this.on(document, "click", (event) => {
      const link = event.target.closest("a[data-ticks]");
      if (!(link instanceof HTMLAnchorElement)) return;
      event.preventDefault();
      link.closest("dialog")?.close();
      this.select(new URLSearchParams(link.search).getAll("card"));
      find(".go", this.#form).focus();
    });
    this.on(this.#form, "click", (event) => {
      const waiting = event.target.closest("[name=waits][aria-disabled=true]");
      if (!(waiting instanceof HTMLElement)) return;
      event.preventDefault();
      showBanner(waiting.dataset.noSpend);
    });
    // At the document, the cards are measured after htmx has sent the form, and don't delay it.
    this.on(document, "submit", ({ target }) => {
      if (target === this.#form && target.matches(".exchange[hx-post]"))
        sendCardsAway(this, this.#form);
    });
    if (this.#form.matches(".deploy")) slideKeptCards(this, this.#form);
    // A spend control starts after the hand, and asks for the count when it is ready for it.
    if (!this.#form.querySelector("spend-control")) this.count();
  }

  get #selected() {
    return this.#boxes.filter((box) => box.checked);
  }

  /** Selects these cards and no others, as if the player had. @param {string[]} ids */
  select(ids) {
    for (const box of this.#boxes) box.checked = ids.includes(box.value);
    this.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {Event} event */
  #onInput(event) {
    const box = /** @type {HTMLInputElement} */ (event.target);
    const isTooMany = this.#selected.length > Number(this.dataset.most);
    if (isTooMany) {
      box.checked = false;
      // The form is as it was, so a submission that waits for its answer must not be dropped.
      event.stopPropagation();
      showBanner(this.data("tooMany"));
    } else if (
      !isBannerShown(document.body.dataset.noAnswer) &&
      !isBannerShown(document.body.dataset.dropped)
    ) {
      showBanner();
    }
    // Where only one card of a type may be played, a second replaces the first.
    for (const other of this.#selected) {
      if (other !== box && box.dataset.type && other.dataset.type === box.dataset.type) {
        other.checked = false;
      }
    }
    this.#form.classList.add("touched");
    this.count();
    this.markPowderToSpend(true);
  }

  /** Brings the total, the prices and the buttons into line with the selected cards. */
  count() {
    const selected = this.#selected;
    const force = selected.reduce((sum, box) => sum + Number(box.dataset.force), 0);
    this.#form.classList.toggle("keeping", selected.length === 0);
    this.#show(".count", selected.length);
    if (this.#form.matches(".deploy")) {
      this.#show("output span", force);
      this.#show("output b", force + Number(find("output", this.#form).dataset.bonus));
    }
    if (this.dataset.prices) this.#showPrices();
    this.#form.querySelector("spend-control")?.follow(selected, this.#costOf(selected), force);
    this.#form
      .querySelector("[name=waits]")
      ?.setAttribute("aria-disabled", String(!selected.length));
    /** @type {HTMLAnchorElement[]} */
    const [hint] = findAll("a.ask", this.#form);
    const fields = [...new FormData(this.#form)].map(([name, value]) => [name, String(value)]);
    if (hint) hint.search = String(new URLSearchParams(fields));
  }

  /** @param {string} selector @param {number} number */
  #show(selector, number) {
    const element = this.#form.querySelector(selector);
    if (element && element.textContent !== String(number)) element.textContent = String(number);
  }

  /**
   * The server lists each choice's cost as a hex digit. The index is a bit mask of the cards.
   * @param {HTMLInputElement[]} boxes
   */
  #costOf(boxes) {
    const index = boxes.reduce((bits, box) => bits | (1 << this.#boxes.indexOf(box)), 0);
    return Number.parseInt(this.data("prices")[index] ?? "0", 16);
  }

  #showPrices() {
    const selected = this.#selected;
    for (const box of this.#boxes) {
      // A card shows what it would add, and one that is selected adds nothing more.
      const price = String(this.#costOf([...selected, box]) - this.#costOf(selected));
      const tag = find(".price", box.parentElement ?? this);
      tag.textContent = price === "0" ? "" : this.data("each").replace("#", price);
    }
    const bill = find(".bill", this.#form);
    const left = Number(bill.dataset.stock) - this.#costOf(selected);
    bill.classList.toggle("too-dear", left < 0);
    this.#show(".bill [data-cost]", this.#costOf(selected));
    this.#show("[data-left]", left);
  }

  /** Marks in the player's stock what the selected cards would burn. @param {boolean} isInView */
  markPowderToSpend(isInView) {
    const charges = findAll(".camp:not(.enemy) .charges i:not(.gone, .burnt)");
    const left = charges.length - (isInView ? this.#costOf(this.#selected) : 0);
    for (const [index, charge] of charges.entries())
      charge.classList.toggle("pledged", index >= left);
  }
}
