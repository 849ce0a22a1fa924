// Loads htmx from its CDN, or from this server if the CDN refuses, hangs or sends other bytes.
// A plain script tag would leave the page dead for as long as a CDN hangs.
import { find } from "../page/part.js";
import { within } from "./ask.js";

const CONFIG = {
  allowEval: false,
  allowScriptTags: false,
  attributesToSettle: [],
  defaultSettleDelay: 0,
  historyEnabled: false,
  timeout: 10_000,
  // link/presses.js swaps each answer in, since htmx would drop one whose form has left the page.
  responseHandling: [{ code: ".*", swap: false }],
};

/** @type {Promise<void> | undefined} */
let loading;

/** Resolves once htmx sends the page's forms. Until then the browser sends them itself. */
export function loadHtmx() {
  loading ??= load();
  return loading;
}

async function load() {
  const { cdn, local = "" } = find("meta[name=htmx-config]").dataset;
  let loaded = cdn && (await run(cdn, 1000));
  for (let tries = 1; !loaded; tries++) {
    loaded = await run(local, 4000 * tries);
    if (!loaded) await new Promise((resolve) => setTimeout(resolve, Math.min(500 * tries, 5000)));
  }
  Object.assign(htmx.config, CONFIG);
  htmx.process(document.body);
}

/**
 * A fetch can be given up, and a script tag can't. So the tag reads what the fetch has cached.
 * @param {string} src
 * @param {number} patience in milliseconds
 */
async function run(src, patience) {
  const { integrity } = find("meta[name=htmx-config]").dataset;
  try {
    await fetch(src, { integrity, signal: within(patience) });
    await new Promise((onload, onerror) => {
      const script = { src, integrity, crossOrigin: "anonymous", onload, onerror };
      document.head.append(Object.assign(document.createElement("script"), script));
    });
    return true;
  } catch {
    return false;
  }
}
