// A login gate in front of the server may answer in its place. Only a reload gets past the gate.
import { clearBanner } from "../lib/banner.js";
import { find } from "../lib/component.js";

// Any other failure comes from a proxy that can't reach the server.
const ASKS_FOR_LOGIN = [401, 403, 407, 511];
const prompt = find("#gate");
// A quick tunnel has no gate, so any other answer there means that the tunnel is down.
const canHaveGate = !document.querySelector("room-link[data-ended]");

export function isGated() {
  return prompt.hasChildNodes();
}

/**
 * Says whether an answer is our server's, and asks for a reload for as long as a gate answers.
 * @param {number} status which is 0 for a redirect that was not followed
 * @param {string | null} ourHeader the answer's Bunker-Hill header
 */
export function checkResponse(status, ourHeader) {
  const isGate = canHaveGate && !ourHeader && (status < 400 || ASKS_FOR_LOGIN.includes(status));
  if (ourHeader && isGated()) clearBanner(document.body.dataset.outOfReach);
  if (isGate !== isGated()) prompt.textContent = isGate ? (prompt.dataset.words ?? "") : "";
  return Boolean(ourHeader);
}
