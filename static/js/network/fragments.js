// Swaps the server's HTML into the page, whether it came by the socket, a poll or a form's response.
import { showBanner } from "../lib/banner.js";
import { findAll } from "../lib/component.js";
import { preserveFocus, preserveScroll } from "../lib/focus.js";

/** @param {string} html */
export function swapIn(html) {
  if (!html.trim()) return;
  document.addEventListener("htmx:oobBeforeSwap", onlyNewer);
  const swap = () => {
    htmx.swap("#banner", html, {
      swapStyle: "none",
      swapDelay: 0,
      // htmx looks for new forms once they have settled, and the first frame needn't wait for that.
      settleDelay: 200,
      ignoreTitle: true,
    });
    // The table listens for this, and updates its state before the focus is restored.
    document.dispatchEvent(new Event("table:swapped"));
  };
  preserveFocus(() => preserveScroll(swap));
}

/**
 * Fragments come in any order. An older one is dropped, and so is one that shows nothing new,
 * since a swap would lose its selected cards and its focus.
 * @param {Event} event
 */
function onlyNewer(event) {
  const { detail } = /** @type {CustomEvent} */ (event);
  const shown = detail.target.dataset;
  if (!shown.hash) return;
  const sent = detail.fragment.firstElementChild.dataset;
  const isOlder = Number(sent.revision) < Number(shown.revision);
  detail.shouldSwap = !isOlder && sent.hash !== shown.hash;
  if (!isOlder) shown.revision = sent.revision;
  if (!detail.shouldSwap) return;
  // The old elements stop before the new ones start, and htmx is spared a walk through them.
  detail.target.replaceChildren();
  // This clears the old step's refusal. A new one comes later in the same message.
  if (detail.target.matches("#play, #lobby")) showBanner();
}

/** The response to a submission updates only some fragments, so the others may be behind it. */
export function oldestRevision() {
  const fragments = findAll("[data-revision]:not(#presence)");
  return Math.min(...fragments.map(({ dataset }) => Number(dataset.revision)));
}

/** After a backup is restored, the server's revision may be lower than the page's. */
export function forgetRevisions() {
  for (const fragment of findAll("[data-revision]")) fragment.dataset.revision = "-1";
}
