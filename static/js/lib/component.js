// The base class of our custom elements, and helpers that find elements.

/** An element whose listeners and timers end when it leaves the page. */
export class Component extends HTMLElement {
  #listeners = new AbortController();

  start() {}

  stop() {}

  connectedCallback() {
    this.#listeners = new AbortController();
    this.start();
  }

  disconnectedCallback() {
    this.#listeners.abort();
    this.stop();
  }

  /**
   * @template {keyof Events} Type
   * @param {EventTarget} target
   * @param {Type} type
   * @param {(event: Events[Type] & {target: HTMLElement}) => void} listener
   */
  on(target, type, listener, capture = false) {
    const options = { capture, signal: this.#listeners.signal };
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
 * Like querySelector, but throws if nothing matches.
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

/** @param {Element} element */
export function isShown(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

/**
 * A copy of an element's text for showing elsewhere, with names and chat still marked.
 * A browser's translator rewrites the page's text, except what is marked `translate="no"`.
 * @param {Node} node
 * @returns {(Node | string)[]}
 */
export function copyText(node) {
  const { textContent } = node;
  if (node instanceof HTMLElement && !node.translate) {
    return [Object.assign(document.createElement("bdi"), { textContent, translate: false })];
  }
  return node instanceof Text ? [node.data] : [...node.childNodes].flatMap(copyText);
}
