// sessionStorage and localStorage. If the browser blocks storage, a value lasts as long as the page.

/** Other apps on this host share the storage, so each key includes this or a page's own address. */
export const KEY_PREFIX = `bunker-hill ${document.body.dataset.base}/`;
/** Names this page in the browser's storage. A spectator's view shares nothing with a player's. */
export const PAGE_KEY =
  location.pathname + (new URLSearchParams(location.search).has("watch") ? "?watch" : "");

/** Where the last reveal to have played in a room is stored, and the last to be dismissed. @param {string} page */
export function revealKeys(page) {
  return { played: `played ${page}`, dismissed: `put away ${page}` };
}

/** @param {"sessionStorage" | "localStorage"} storage */
function safeStorage(storage) {
  /** @type {Map<string, string>} */
  const fallback = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return fallback.get(key) ?? window[storage].getItem(key) ?? "";
      } catch {
        return "";
      }
    },
    /** @param {string} key @param {string} value */
    set(key, value) {
      try {
        window[storage].setItem(key, value);
      } catch {
        fallback.set(key, value);
      }
    },
  };
}

export const tabStorage = safeStorage("sessionStorage");
export const browserStorage = safeStorage("localStorage");
