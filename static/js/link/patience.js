// How long to wait for an answer. A fixed limit would drop every try on a link that is slower.

export class Patience {
  #usual;

  /** @param {number} usual in milliseconds */
  constructor(usual) {
    this.#usual = usual;
    this.milliseconds = usual;
  }

  /**
   * Call this when a request has ended, however it did. The next one gets twice as long as it took.
   * @param {number} sentAt
   */
  learn(sentAt) {
    const taken = performance.now() - sentAt;
    this.milliseconds = Math.min(Math.max(2 * taken, this.#usual), 4 * this.#usual);
  }
}
