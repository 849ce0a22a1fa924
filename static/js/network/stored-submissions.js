// A submission is stored until our server answers it, so that it outlives its form, a reload and the
// tab. The server then counts it once, or says why it came too late.

import { clearBanner, showBanner } from "../lib/banner.js";
import { find } from "../lib/component.js";
import { browserStorage, PAGE_KEY } from "../lib/storage.js";
import { swapIn } from "./fragments.js";
import { loadHtmx } from "./htmx.js";
import { request } from "./request.js";

// In milliseconds. After SEND_WITHIN the player may have changed their mind, as about resigning.
export const RETRY_DELAY = 3000;
const SEND_WITHIN = 10 * 60_000;
const { noAnswer, unconfirmed } = document.body.dataset;
const UNANSWERED = `unanswered ${PAGE_KEY}`;
// The other pages' forms may hold a password, a seat link or a file, so their fields aren't stored.
const isRoom = document.querySelector("room-link") !== null;

/** @typedef {{id: string, action: string, fields?: string, pressedAt: number}} Stored */
// Browsers have stored these keys, so their names must stay.

/** @type {Set<string>} */
const beingSent = new Set();

/** @returns {Stored[]} */
function stored() {
  return JSON.parse(browserStorage.get(UNANSWERED) || "[]");
}

/** @param {Stored[]} submissions */
function store(submissions) {
  browserStorage.set(UNANSWERED, submissions.length ? JSON.stringify(submissions) : "");
}

/**
 * A submission replaces an earlier one of the same form.
 * @param {string} id @param {HTMLFormElement} form @param {HTMLButtonElement} button
 */
export function storeSubmission(id, form, button) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) fields.append(name, String(value));
  if (button.name) fields.append(button.name, button.value);
  const submission = { id, action: form.action, pressedAt: Date.now() };
  forgetSubmissionOf(form);
  store([...stored(), isRoom ? { ...submission, fields: String(fields) } : submission]);
}

/** @param {string} id */
export function forgetSubmission(id) {
  store(stored().filter((submission) => submission.id !== id));
}

/** @param {HTMLFormElement} form */
export function forgetSubmissionOf(form) {
  for (const submission of stored())
    if (submission.action === form.action) forgetSubmission(submission.id);
}

/** Sends the submissions that an earlier page load left unanswered, or tells the player of them. */
export function resumeStoredSubmissions() {
  for (const { id, pressedAt } of stored()) {
    if (Date.now() - pressedAt < SEND_WITHIN) sendWithoutForm(id);
    else giveUp(id);
  }
}

/** @param {string} id */
function giveUp(id) {
  forgetSubmission(id);
  showBanner(unconfirmed);
}

/** Sends a stored submission until it is answered or forgotten. @param {string} id */
export async function sendWithoutForm(id) {
  const submission = stored().find((other) => other.id === id);
  if (!submission || beingSent.has(id)) return;
  if (!submission.fields || !isRoom) return giveUp(id);
  beingSent.add(id);
  await loadHtmx();
  const body = new URLSearchParams(submission.fields);
  const options = { method: "POST", body, headers: { "HX-Request": "true" } };
  while (stored().some((other) => other.id === id)) {
    const answer = await request(submission.action, options);
    if (answer) {
      forgetSubmission(id);
      return showResponse(answer);
    }
    showBanner(noAnswer);
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
  }
  clearBanner(noAnswer);
}

/** @param {NonNullable<Awaited<ReturnType<typeof request>>>} answer */
function showResponse({ html, refusal, page, headers }) {
  const nextPage = headers.get("HX-Redirect");
  if (nextPage) return location.assign(nextPage);
  swapIn(html);
  if (!refusal) return clearBanner(noAnswer);
  // On a shared device, the other player must not read that the selected cards cost too much.
  const isSecret = refusal === "too-dear" && document.querySelector("[data-showing=covered]");
  showBanner(isSecret ? unconfirmed : find("#banner", page()).textContent);
}
