// Requests that are not presses. None of them may hang for ever.
import { noteAnswer } from "./gate.js";
import { Patience } from "./patience.js";

const usualPatience = new Patience(10_000);

/** An open page names its language, so that a change in another tab doesn't mix two. */
export const LANGUAGE = { "Page-Language": document.documentElement.lang };

/** A signal that aborts a request. @param {number} milliseconds */
export function within(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/**
 * Our server's answer, or undefined. The page of a proxy or of a login gate is no answer.
 * @param {string} address
 * @param {RequestInit & {headers?: Record<string, string>}} options
 */
export async function ask(address, options = {}, patience = usualPatience) {
  const sentAt = performance.now();
  try {
    const headers = { ...LANGUAGE, ...options.headers };
    /** @type {RequestInit} */
    const usual = { signal: within(patience.milliseconds), redirect: "manual", cache: "no-store" };
    const answer = await fetch(address, { ...usual, ...options, headers });
    if (!noteAnswer(answer.status, answer.headers.get("Bunker-Hill"))) return;
    const [html, refusal] = [await answer.text(), answer.headers.get("Refusal")];
    if (!answer.ok && !refusal) return;
    const page = () => new DOMParser().parseFromString(html, "text/html");
    return { html, refusal, page, headers: answer.headers };
  } catch {
  } finally {
    patience.learn(sentAt);
  }
}

/** A request that follows a gate's redirect to another origin fails just as in an outage. */
export function lookForGate() {
  return ask(location.pathname, { method: "HEAD" });
}
