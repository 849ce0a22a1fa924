// Requests that are not presses. None of them may hang for ever.

/** An open page names its language, so that a change in another tab doesn't mix two. */
export const LANGUAGE = { "Page-Language": document.documentElement.lang };

/** A signal that aborts a request. @param {number} milliseconds */
export function within(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/**
 * Our server's answer, or undefined. A proxy's error page has no Refusal header, and is no answer.
 * @param {string} address
 * @param {RequestInit & {headers?: Record<string, string>}} options
 */
export async function ask(address, options = {}) {
  try {
    const headers = { ...LANGUAGE, ...options.headers };
    const answer = await fetch(address, { signal: within(10_000), ...options, headers });
    const [html, refusal] = [await answer.text(), answer.headers.get("Refusal")];
    if (!answer.ok && !refusal) return;
    const page = () => new DOMParser().parseFromString(html, "text/html");
    return { html, refusal, page, headers: answer.headers };
  } catch {}
}
