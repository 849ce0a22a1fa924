// Under Powder, one control from the least spend to the most. It ticks a line-up, and follows the ticks.
import { findAll, Part } from "../page/part.js";

export class SpendControl extends Part {
  /** Each step, and the ids of its own cards. @type {Map<HTMLInputElement, string>} */
  #steps = new Map();

  start() {
    /** @type {HTMLInputElement[]} */
    const steps = findAll("input", this);
    this.#steps = new Map(steps.map((step) => [step, step.value]));
    this.on(this, "input", () => this.#tickChosen());
    // A step may have been chosen before this script had loaded.
    this.#tickChosen();
  }

  #tickChosen() {
    const hand = this.closest("form")?.querySelector("card-hand");
    for (const [step, ids] of this.#steps) if (step.checked) hand?.tick(ids.split(" "));
  }

  /**
   * A line-up that is weaker than the best for its cost chooses no step, and only marks its own.
   * @param {HTMLInputElement[]} ticked @param {number} cost @param {number} force
   */
  follow(ticked, cost, force) {
    for (const [step, ids] of this.#steps) {
      const costsTheSame = ticked.length > 0 && Number(step.dataset.cost) === cost;
      step.checked = costsTheSame && Number(step.dataset.force) === force;
      step.classList.toggle("near", costsTheSame);
      // Other cards may be as good, and the server refuses a step that differs from the ticks.
      step.value = step.checked ? ticked.map((box) => box.value).join(" ") : ids;
    }
  }
}
