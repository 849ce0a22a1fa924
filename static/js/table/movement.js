// Shows an exchange: the exchanged cards leave at the press, and when the new hand arrives the kept
// ones slide to their places. The server says where every card stands. This never blocks input.
import { find, findAll } from "../lib/component.js";
import { outcomeOf } from "../network/submissions.js";

const TIMING = { duration: 320, easing: "ease-in-out" };
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Where each card stood when the last exchange was sent, by its id. @type {Map<string, DOMRect>} */
let stood = new Map();
let stoodIn = "";

/** Call this as the exchange is sent. @param {HTMLElement} hand @param {HTMLFormElement} form */
export function sendCardsAway(hand, form) {
  if (reducedMotion.matches) return;
  const cards = findAll(".card", hand);
  stood = new Map(cards.map((card) => [idOf(card), card.getBoundingClientRect()]));
  stoodIn = turnOf(form);
  for (const card of cards) {
    const box = stood.get(idOf(card));
    if (box && card.querySelector(":checked")) leave(card, box);
  }
  // The cards themselves stay, faintly, in case the exchange is refused or gets no answer.
  hand.classList.add("sent");
  outcomeOf(form)?.then(() => hand.classList.remove("sent"));
}

/** Call this when the hand to deploy arrives. @param {HTMLElement} hand @param {HTMLFormElement} form */
export function slideKeptCards(hand, form) {
  const before = stood;
  stood = new Map();
  if (!before.size || stoodIn !== turnOf(form)) return;
  // Measuring in the next frame uses the layout that the browser has to work out anyway.
  requestAnimationFrame(() => {
    const moves = findAll(".card", hand).map((card) => {
      const now = card.getBoundingClientRect();
      const from = before.get(idOf(card)) ?? now;
      return { card, x: from.left - now.left, y: from.top - now.top };
    });
    for (const { card, x, y } of moves) {
      if (x || y) card.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, TIMING);
    }
  });
}

/** A copy of the card leaves, since the hand may be replaced meanwhile. @param {HTMLElement} card @param {DOMRect} box */
function leave(card, box) {
  const copy = document.createElement("div");
  copy.className = `leaving line ${card.closest(".british") ? "british" : "american"}`;
  copy.setAttribute("aria-hidden", "true");
  Object.assign(copy.style, {
    left: `${box.left}px`,
    top: `${box.top}px`,
    width: `${box.width}px`,
  });
  copy.append(find(".face", card).cloneNode(true));
  find("#table").append(copy);
  const away = { transform: ["none", "translate(-4rem, 3rem) rotate(-25deg)"], opacity: [1, 0] };
  copy.animate(away, TIMING).onfinish = () => copy.remove();
}

/** @param {HTMLElement} card */
function idOf(card) {
  return find("input", card).getAttribute("value") ?? "";
}

/** @param {HTMLFormElement} form */
function turnOf(form) {
  const fields = new FormData(form);
  return ["game", "turn", "side"].map((name) => fields.get(name)).join();
}
