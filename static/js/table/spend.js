// Under Powder, one control from feint to storm. It ticks a line-up, and follows the ticks.
import { findAll, Part } from "../page/part.js";

export class SpendControl extends Part {
  start() {
    this.on(this, "input", ({ target }) => {
      const ids = /** @type {HTMLInputElement} */ (target).value.split(" ");
      this.closest("form")?.querySelector("card-hand")?.tick(ids);
    });
  }

  /**
   * A line-up that is weaker than the best for its cost chooses no step, and only marks its own.
   * @param {number} cost @param {number} force
   */
  follow(cost, force) {
    /** @type {HTMLInputElement[]} */
    const steps = findAll("input", this);
    for (const step of steps) {
      const costsTheSame = Number(step.dataset.cost) === cost;
      step.checked = costsTheSame && Number(step.dataset.force) === force;
      step.classList.toggle("near", costsTheSame);
    }
  }
}
