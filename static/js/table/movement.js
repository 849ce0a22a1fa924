// Shows an exchange: the exchanged cards leave, and the kept ones slide to their new places.
// The server says where every card stands. This only draws the way there, and never blocks input.
import { find, findAll } from "../lib/component.js";

const TIMING = { duration: 320, easing: "ease-in-out" };
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Each card of the hand that was last exchanged, by its id. @type {Map<string, Stood>} */
let stood = new Map();
let stoodIn = "";

/** @typedef {{face: HTMLElement, box: DOMRect}} Stood */

/** Call this as the exchange is sent, while its cards can still be measured. @param {HTMLElement} hand */
export function rememberCards(hand) {
  stood = new Map(cardsOf(hand));
  stoodIn = turnOf(hand);
}

/** Call this when the hand to deploy arrives. @param {HTMLElement} hand */
export function moveCards(hand) {
  const before = stood;
  stood = new Map();
  if (!before.size || stoodIn !== turnOf(hand) || reducedMotion.matches) return;
  // Measuring in the next frame uses the layout that the browser has to work out anyway.
  requestAnimationFrame(() => {
    const now = new Map(cardsOf(hand));
    // The hand may have been covered or replaced meanwhile, and its cards must then stay unseen.
    if (!hand.isConnected || hand.closest("details:not([open])")) return;
    for (const [id, was] of before) {
      const is = now.get(id);
      if (is) slide(is, was.box);
      else leave(was, hand);
    }
  });
}

/** @param {Stood} card @param {DOMRect} from */
function slide({ face, box }, from) {
  const [x, y] = [from.left - box.left, from.top - box.top];
  if (x || y) face.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, TIMING);
}

/** @param {Stood} card @param {HTMLElement} hand */
function leave({ face, box }, hand) {
  const ghost = document.createElement("div");
  ghost.className = `leaving line ${hand.closest(".british") ? "british" : "american"}`;
  ghost.setAttribute("aria-hidden", "true");
  Object.assign(ghost.style, {
    left: `${box.left}px`,
    top: `${box.top}px`,
    width: `${box.width}px`,
  });
  ghost.append(face);
  hand.after(ghost);
  const away = { transform: ["none", "translate(-4rem, 3rem) rotate(-25deg)"], opacity: [1, 0] };
  ghost.animate(away, TIMING).onfinish = () => ghost.remove();
}

/** @param {HTMLElement} hand @returns {[string, Stood][]} */
function cardsOf(hand) {
  return findAll(".card", hand).map((card) => [
    find("input", card).getAttribute("value") ?? "",
    { face: find(".face", card), box: card.getBoundingClientRect() },
  ]);
}

/** @param {HTMLElement} hand */
function turnOf(hand) {
  const fields = new FormData(hand.closest("form") ?? undefined);
  return ["game", "turn", "side"].map((name) => fields.get(name)).join();
}
