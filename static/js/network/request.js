// Requests other than form submissions, and telling whether an answer is our server's. A login gate
// in front of the server may answer in its place, and only a reload gets past the gate.
import { clearBanner } from "../lib/banner.js";
import { find } from "../lib/component.js";

// Any other failure comes from a proxy that can't reach the server.
const ASKS_FOR_LOGIN = [401, 403, 407, 511];
const prompt = find("#gate");
// A quick tunnel has no gate, so any other answer there means that the tunnel is down.
const canHaveGate = !document.querySelector("room-link[data-ended]");

/** A timeout that grows on a slow network, where a fixed one would abort every attempt. */
export class AdaptiveTimeout {
  #minimum;

  /** @param {number} minimum in milliseconds */
  constructor(minimum) {
    this.#minimum = minimum;
    this.milliseconds = minimum;
  }

  /**
   * Call this when a request has ended, even in failure. The next one may take twice as long.
   * @param {number} sentAt
   */
  adjust(sentAt) {
    const taken = performance.now() - sentAt;
    this.milliseconds = Math.min(Math.max(2 * taken, this.#minimum), 4 * this.#minimum);
  }
}

const defaultTimeout = new AdaptiveTimeout(10_000);

/** An open page names its language, so that a change in another tab doesn't mix two. */
export const LANGUAGE_HEADER = { "Page-Language": document.documentElement.lang };

/** A signal that aborts a request. @param {number} milliseconds */
export function timeoutSignal(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/**
 * Our server's response, or undefined if the request failed or a proxy or login gate answered.
 * @param {string} address
 * @param {RequestInit & {headers?: Record<string, string>}} options
 */
export async function request(address, options = {}, timeout = defaultTimeout) {
  const sentAt = performance.now();
  try {
    const headers = { ...LANGUAGE_HEADER, ...options.headers };
    /** @type {RequestInit} */
    const defaults = {
      signal: timeoutSignal(timeout.milliseconds),
      redirect: "manual",
      cache: "no-store",
    };
    const response = await fetch(address, { ...defaults, ...options, headers });
    if (!checkResponse(response.status, response.headers.get("Bunker-Hill"))) return;
    const [html, refusal] = [await response.text(), response.headers.get("Refusal")];
    if (!response.ok && !refusal) return;
    const page = () => new DOMParser().parseFromString(html, "text/html");
    return { html, refusal, page, headers: response.headers };
  } catch {
  } finally {
    timeout.adjust(sentAt);
  }
}

/** A redirect to another origin looks like an outage, so this asks again without following any. */
export function probeForGate() {
  return request(location.pathname, { method: "HEAD" });
}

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
