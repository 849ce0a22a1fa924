// Requests other than form submissions. Each has a timeout.
import { checkResponse } from "./login-gate.js";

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
