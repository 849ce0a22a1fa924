// A press is stored until our server answers it, so that it outlives its form, a reload and the
// tab. The server then counts it once, or says why it came too late.
import { browserMemory } from "../page/memory.js";
import { clearMessage, showMessage } from "../page/message.js";
import { find } from "../page/part.js";
import { showing, VIEW } from "../table/showing.js";
import { ask } from "./ask.js";
import { swapIn } from "./fragments.js";
import { loadHtmx } from "./htmx.js";

// In milliseconds. After SEND_WITHIN the player may have changed their mind, as about resigning.
export const RETRY_DELAY = 3000;
const SEND_WITHIN = 10 * 60_000;
const { noAnswer, unconfirmed } = document.body.dataset;
const UNANSWERED = `unanswered ${VIEW}`;
// The other pages' forms may hold a password, a seat link or a file, so their fields aren't stored.
const isRoom = document.querySelector("room-link") !== null;

/** @typedef {{id: string, action: string, fields?: string, pressedAt: number}} Stored */

/** @type {Set<string>} */
const beingSent = new Set();

/** @returns {Stored[]} */
function stored() {
  return JSON.parse(browserMemory.get(UNANSWERED) || "[]");
}

/** @param {Stored[]} presses */
function store(presses) {
  browserMemory.set(UNANSWERED, presses.length ? JSON.stringify(presses) : "");
}

/**
 * A press takes the place of an earlier one of the same form.
 * @param {string} id @param {HTMLFormElement} form @param {HTMLButtonElement} button
 */
export function storePress(id, form, button) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) fields.append(name, String(value));
  if (button.name) fields.append(button.name, button.value);
  const press = { id, action: form.action, pressedAt: Date.now() };
  forgetPressOf(form);
  store([...stored(), isRoom ? { ...press, fields: String(fields) } : press]);
}

/** @param {string} id */
export function forgetPress(id) {
  store(stored().filter((press) => press.id !== id));
}

/** @param {HTMLFormElement} form */
export function forgetPressOf(form) {
  for (const press of stored()) if (press.action === form.action) forgetPress(press.id);
}

/** Sends the presses that an earlier visit left unanswered, or tells the player of them. */
export function resumeStoredPresses() {
  for (const { id, pressedAt } of stored()) {
    if (Date.now() - pressedAt < SEND_WITHIN) sendWithoutForm(id);
    else giveUp(id);
  }
}

/** @param {string} id */
function giveUp(id) {
  forgetPress(id);
  showMessage(unconfirmed);
}

/** Sends a stored press until it is answered or forgotten. @param {string} id */
export async function sendWithoutForm(id) {
  const press = stored().find((one) => one.id === id);
  if (!press || beingSent.has(id)) return;
  if (!press.fields || !isRoom) return giveUp(id);
  beingSent.add(id);
  await loadHtmx();
  const body = new URLSearchParams(press.fields);
  const request = { method: "POST", body, headers: { "HX-Request": "true" } };
  while (stored().some((one) => one.id === id)) {
    const answer = await ask(press.action, request);
    if (answer) {
      forgetPress(id);
      return showAnswer(answer);
    }
    showMessage(noAnswer);
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
  }
  clearMessage(noAnswer);
}

/** @param {NonNullable<Awaited<ReturnType<typeof ask>>>} answer */
function showAnswer({ html, refusal, page, headers }) {
  const nextPage = headers.get("HX-Redirect");
  if (nextPage) return location.assign(nextPage);
  swapIn(html);
  if (!refusal) return clearMessage(noAnswer);
  // On a shared device, the other player must not read that the ticked cards cost too much.
  const isSecret = refusal === "too-dear" && showing() === "covered";
  showMessage(isSecret ? unconfirmed : find("#banner", page()).textContent);
}
