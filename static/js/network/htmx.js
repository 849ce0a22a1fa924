// Loads htmx from its CDN, or from this server if the CDN refuses, hangs or sends other bytes.
// A plain script tag would leave the page dead for as long as a CDN hangs.
import { find } from "../lib/component.js";
import { probeForGate, timeoutSignal } from "./request.js";

const CONFIG = {
  allowEval: false,
  allowScriptTags: false,
  attributesToSettle: [],
  defaultSettleDelay: 0,
  historyEnabled: false,
  timeout: 10_000,
  // submissions.js swaps each answer in, since htmx would drop one whose form has left the page.
  responseHandling: [{ code: ".*", swap: false }],
};

const { cdn, local = "", integrity } = find("meta[name=htmx-config]").dataset;
// The page loads this module before the others, so that the download can begin while they come.
const downloaded = document.querySelector("[hx-post], room-link") && download(cdn);
/** @type {Promise<void> | undefined} */
let loading;

/** Resolves once htmx sends the page's forms. Until then the browser sends them itself. */
export function loadHtmx() {
  loading ??= load();
  return loading;
}

async function load() {
  let source = await downloaded;
  if (!source) return;
  while (!(await run(source))) source = await download();
  // Until the page has fully loaded, htmx waits for this event, even if it has already fired.
  document.dispatchEvent(new Event("DOMContentLoaded"));
  Object.assign(htmx.config, CONFIG);
  htmx.process(document.body);
}

/**
 * Gets htmx into the browser's cache, and gives the address that it came from. Unlike a script
 * tag, a fetch can be aborted.
 * @param {string} [preferred]
 */
async function download(preferred) {
  /** @type {(address: string, timeout: number, cache?: RequestCache) => Promise<unknown>} */
  const get = (address, timeout, cache) =>
    fetch(address, { integrity, cache, signal: timeoutSignal(timeout) }).catch(() => false);
  if (preferred && (await get(preferred, 1000))) return preferred;
  // The cache may have kept a login gate's page under this address.
  for (
    let tries = 1;
    !(await get(local, 4000 * tries, tries > 1 ? "reload" : "default"));
    tries++
  ) {
    probeForGate();
    await new Promise((resolve) => setTimeout(resolve, Math.min(500 * tries, 5000)));
  }
  return local;
}

/** Resolves to whether the script ran. @param {string} src */
function run(src) {
  return new Promise((resolve) => {
    const [onload, onerror] = [() => resolve(true), () => resolve(false)];
    const script = { src, integrity, crossOrigin: "anonymous", onload, onerror };
    document.head.append(Object.assign(document.createElement("script"), script));
  });
}
