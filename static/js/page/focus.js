// A browser drops the focus to the body when the element that has it is replaced.

/**
 * Makes a change, and gives a focus that was dropped to the new part in the same place. That is
 * never a button, which a key meant for the old part would press.
 * @param {() => void} change
 */
export function keepingTheFocus(change) {
  const id = document.activeElement?.closest("[id]")?.id;
  change();
  const part = id && document.getElementById(id);
  if (!part || document.activeElement !== document.body) return;
  // The chat's log takes the focus itself, so that the arrow keys go on scrolling it.
  const heir = /** @type {HTMLElement} */ (part.querySelector("chat-log") ?? part);
  if (!heir.hasAttribute("tabindex")) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}
