// What every script may use. Each of the files in js/ otherwise keeps its names to itself.
const say = (type, detail, from = document) => from.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
const isShown = (part) => part?.getClientRects().length && getComputedStyle(part).visibility === "visible";

// Sets a value if given one, and returns it. It lasts as long as the tab, unless the browser blocks storage.
function remember(name, value, storage = "sessionStorage") {
  try {
    if (value !== undefined) window[storage][name] = value;
    return window[storage][name];
  } catch {}
}

const rememberAlways = (name, value) => remember(name, value, "localStorage");
