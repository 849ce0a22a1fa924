// The base of our elements, and finding things in the page.

/** An element whose listeners and timers end when it leaves the page. */
export class Part extends HTMLElement {
  #life = new AbortController();

  start() {}

  stop() {}

  connectedCallback() {
    this.#life = new AbortController();
    this.start();
  }

  disconnectedCallback() {
    this.#life.abort();
    this.stop();
  }

  /**
   * @template {keyof Events} Type
   * @param {EventTarget} target
   * @param {Type} type
   * @param {(event: Events[Type] & {target: HTMLElement}) => void} listener
   */
  on(target, type, listener, capture = false) {
    const options = { capture, signal: this.#life.signal };
    target.addEventListener(type, /** @type {EventListener} */ (listener), options);
  }

  /** @param {number} milliseconds @param {() => void} action */
  later(milliseconds, action) {
    return setTimeout(() => this.isConnected && action(), milliseconds);
  }

  /** The value of one of this element's `data-` attributes. @param {string} name */
  data(name) {
    return this.dataset[name] ?? "";
  }
}

/** @typedef {DocumentEventMap & WindowEventMap & Record<`htmx:${string}`, CustomEvent>} Events */

/**
 * An element that must be there.
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {Found}
 */
export function find(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {Found} */ (found);
}

/**
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {Found[]}
 */
export function findAll(selector, root = document) {
  return /** @type {Found[]} */ ([...root.querySelectorAll(selector)]);
}

/** @param {Element} part */
export function isShown(part) {
  return part.getClientRects().length > 0 && getComputedStyle(part).visibility === "visible";
}
