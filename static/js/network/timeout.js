// A timeout that grows on a slow network, where a fixed one would abort every attempt.

export class AdaptiveTimeout {
  #minimum;

  /** @param {number} minimum in milliseconds */
  constructor(minimum) {
    this.#minimum = minimum;
    this.milliseconds = minimum;
  }

  /**
   * Call this when a request has ended, even in failure. The next one may take twice as long.
   * @param {number} sentAt
   */
  adjust(sentAt) {
    const taken = performance.now() - sentAt;
    this.milliseconds = Math.min(Math.max(2 * taken, this.#minimum), 4 * this.#minimum);
  }
}
