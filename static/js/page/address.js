// Removes from the address what must not be shared if it is copied: a language or a theme, which
// is in a cookie by now; selected cards; and a seat's key, which goes into its form.
import { findAll } from "../lib/component.js";

export function cleanAddress() {
  addEventListener("hashchange", cleanAddress);
  const address = new URL(location.href);
  // Try again is of a finished game. Its cards are no secret, and its page is made from them.
  const selection = address.pathname.endsWith("/again") ? [] : ["card", "step"];
  for (const name of ["lang", "theme", ...selection]) {
    if (address.searchParams.has(name)) address.searchParams.delete(name);
  }
  /** @type {HTMLInputElement | null} */
  const box = document.querySelector(".take-seat [name=link]");
  if (box && address.hash) {
    box.value = address.href;
    // The box's draft then keeps the link over a reload or a change of language.
    box.dispatchEvent(new Event("input", { bubbles: true }));
    /** @type {HTMLAnchorElement[]} */
    const switches = findAll(".bar [href*='?']");
    for (const link of switches) link.hash = address.hash;
    address.hash = "";
  }
  if (address.href !== location.href) history.replaceState(null, "", address);
}
