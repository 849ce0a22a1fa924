// Under Powder, one control from the least spend to the most. It selects a line-up, and
// follows the cards that the player selects.
import { Component, findAll } from "../lib/component.js";

export class SpendControl extends Component {
  /** Each step, and the ids of its own cards. @type {Map<HTMLInputElement, string>} */
  #steps = new Map();

  start() {
    /** @type {HTMLInputElement[]} */
    const steps = findAll("input", this);
    this.#steps = new Map(steps.map((step) => [step, step.value]));
    this.on(this, "input", () => this.#selectChosen());
    // A column may be narrower than a finger, so dragging across the chart chooses too.
    this.on(this, "pointermove", ({ buttons, clientX, clientY }) => {
      const column = buttons && document.elementFromPoint(clientX, clientY);
      if (column instanceof HTMLInputElement && this.#steps.has(column) && !column.checked)
        column.click();
    });
    // A step may have been chosen before this script had loaded.
    this.#selectChosen();
    this.#hand?.count();
  }

  get #hand() {
    return this.closest("form")?.querySelector("card-hand");
  }

  #selectChosen() {
    for (const [step, ids] of this.#steps) if (step.checked) this.#hand?.select(ids.split(" "));
  }

  /**
   * A line-up that is weaker than the best for its cost chooses no step, and only marks its own.
   * @param {HTMLInputElement[]} selected @param {number} cost @param {number} force
   */
  follow(selected, cost, force) {
    for (const [step, ids] of this.#steps) {
      const costsTheSame = selected.length > 0 && Number(step.dataset.cost) === cost;
      step.checked = costsTheSame && Number(step.dataset.force) === force;
      step.classList.toggle("near", costsTheSame);
      // Other cards may be as good, and the server refuses a step that differs from the selected cards.
      step.value = step.checked ? selected.map((box) => box.value).join(" ") : ids;
    }
  }
}
