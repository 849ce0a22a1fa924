// Ticking cards. The limits, forces and prices come from the server, which checks every move again.
import { isMessageShown, showMessage } from "../page/message.js";
import { find, findAll, Part } from "../page/part.js";

export class CardHand extends Part {
  /** @type {HTMLInputElement[]} */
  #boxes = [];

  get #form() {
    return /** @type {HTMLFormElement} */ (this.closest("form"));
  }

  start() {
    this.#boxes = findAll("[name=card]", this);
    this.on(this, "input", (event) => this.#afterTick(event));
    // The link of a hint comes in a sheet, outside this element.
    this.on(document, "click", (event) => {
      const link = event.target.closest("a[data-ticks]");
      if (!(link instanceof HTMLAnchorElement)) return;
      event.preventDefault();
      link.closest("dialog")?.close();
      this.tick(new URLSearchParams(link.search).getAll("card"));
      find(".go", this.#form).focus();
    });
    this.on(this.#form, "click", (event) => {
      const waiting = event.target.closest("[name=waits][aria-disabled=true]");
      if (!(waiting instanceof HTMLElement)) return;
      event.preventDefault();
      showMessage(waiting.dataset.noSpend);
    });
    // The spend control comes later in the form, and has started by then.
    queueMicrotask(() => this.isConnected && this.#count());
  }

  get #ticked() {
    return this.#boxes.filter((box) => box.checked);
  }

  /** Ticks these cards and no others, as if the player had. @param {string[]} ids */
  tick(ids) {
    for (const box of this.#boxes) box.checked = ids.includes(box.value);
    this.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {Event} event */
  #afterTick(event) {
    const box = /** @type {HTMLInputElement} */ (event.target);
    const isTooMany = this.#ticked.length > Number(this.dataset.most);
    if (isTooMany) {
      box.checked = false;
      // The form is as it was, so a press that waits for its answer must not be dropped.
      event.stopPropagation();
      showMessage(this.data("tooMany"));
    } else if (
      !isMessageShown(document.body.dataset.noAnswer) &&
      !isMessageShown(document.body.dataset.dropped)
    ) {
      showMessage();
    }
    // Where only one card of a type may be played, a second takes the place of the first.
    for (const other of this.#ticked) {
      if (other !== box && box.dataset.type && other.dataset.type === box.dataset.type) {
        other.checked = false;
      }
    }
    this.#form.classList.add("touched");
    this.#count();
    this.markPowderToSpend(true);
  }

  #count() {
    const ticked = this.#ticked;
    const force = ticked.reduce((sum, box) => sum + Number(box.dataset.force), 0);
    this.#form.classList.toggle("keeping", ticked.length === 0);
    this.#show(".count", ticked.length);
    if (this.#form.matches(".deploy")) {
      this.#show("output span", force);
      this.#show("output b", force + Number(find("output", this).dataset.bonus));
    }
    if (this.dataset.prices) this.#showPrices();
    this.#form.querySelector("spend-control")?.follow(ticked, this.#costOf(ticked), force);
    this.#form.querySelector("[name=waits]")?.setAttribute("aria-disabled", String(!ticked.length));
    /** @type {HTMLAnchorElement[]} */
    const [hint] = findAll("a.ask", this.#form);
    const fields = [...new FormData(this.#form)].map(([name, value]) => [name, String(value)]);
    if (hint) hint.search = String(new URLSearchParams(fields));
  }

  /** @param {string} selector @param {number} figure */
  #show(selector, figure) {
    const part = this.#form.querySelector(selector);
    if (part && part.textContent !== String(figure)) part.textContent = String(figure);
  }

  /**
   * The server lists each choice's cost as a hex digit. The index is a bit mask of the cards.
   * @param {HTMLInputElement[]} boxes
   */
  #costOf(boxes) {
    const place = boxes.reduce((bits, box) => bits | (1 << this.#boxes.indexOf(box)), 0);
    return Number.parseInt(this.data("prices")[place] ?? "0", 16);
  }

  #showPrices() {
    const ticked = this.#ticked;
    for (const box of this.#boxes) {
      // A card shows what it would add, and one that is ticked adds nothing more.
      const price = String(this.#costOf([...ticked, box]) - this.#costOf(ticked));
      const tag = find(".price", box.parentElement ?? this);
      tag.textContent = price === "0" ? "" : this.data("each").replace("#", price);
    }
    const bill = find(".bill", this);
    const left = Number(bill.dataset.stock) - this.#costOf(ticked);
    bill.classList.toggle("too-dear", left < 0);
    this.#show("[data-cost]", this.#costOf(ticked));
    this.#show("[data-left]", left);
  }

  /** Marks in the player's stock what the ticked cards would burn. @param {boolean} isInView */
  markPowderToSpend(isInView) {
    const charges = findAll(".camp:not(.enemy) .charges i:not(.gone, .burnt)");
    const left = charges.length - (isInView ? this.#costOf(this.#ticked) : 0);
    for (const [place, charge] of charges.entries())
      charge.classList.toggle("pledged", place >= left);
  }
}
