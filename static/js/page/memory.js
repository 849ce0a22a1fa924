// What the browser remembers. If it blocks storage, a value lasts as long as the page.

/** Other apps on this host share the storage, so each name holds this or a page's own address. */
export const SITE = `bunker-hill ${document.body.dataset.base}/`;

/** @param {"sessionStorage" | "localStorage"} storage */
function memory(storage) {
  /** @type {Map<string, string>} */
  const unstored = new Map();
  return {
    /** @param {string} name */
    get(name) {
      try {
        return unstored.get(name) ?? window[storage].getItem(name) ?? "";
      } catch {
        return "";
      }
    },
    /** @param {string} name @param {string} value */
    set(name, value) {
      try {
        window[storage].setItem(name, value);
      } catch {
        unstored.set(name, value);
      }
    },
  };
}

export const tabMemory = memory("sessionStorage");
export const browserMemory = memory("localStorage");
