// Where the player's eyes, focus and screen reader go when the table changes. The focus is only
// ever put on a heading: on a button, a key that was meant for the last step would press it.
const find = (selector) => document.querySelector(selector);
const isBusy = () => document.activeElement.closest("input[type=text], textarea, dialog, .menu[open]");
const told = new Map();
let untold = [];

function focusOnStep() {
  if (isBusy()) return;
  const places = [".cover:not([open])", "#task", "#play :is(h1, h2)", "[data-reveal]"];
  places.map(find).find(isShown)?.focus({ preventScroll: true });
}

function announce(fragments, aloud = true) {
  const news = [];
  for (const id of new Set(fragments)) {
    for (const [place, part] of document.querySelectorAll(`#${id} [data-announce]`).entries()) {
      const words = part.dataset.announce || part.textContent;
      if (id !== "sides" || told.get(place) !== words) news.push(words);
      if (id === "sides") told.set(place, words);
    }
  }
  if (aloud && news.length) find("#herald").textContent = news.join(" ");
}

document.addEventListener("table:swapped", ({ detail: fragments }) => {
  if (fragments.includes("reveal")) untold = [];
  untold.push(...fragments);
  // After the other scripts, one of which may begin a reveal.
  queueMicrotask(() => {
    if (!find(".revealing")) announce(fragments);
    if (!fragments.includes("play") || isBusy()) return;
    if (fragments.includes("orders")) scrollTo(0, 0);
    focusOnStep();
  });
});

document.addEventListener("table:revealed", () => {
  announce(["reveal", ...untold]);
  untold = [];
  focusOnStep();
});

document.addEventListener("table:step", () => {
  if (!isBusy()) scrollTo(0, 0);
  focusOnStep();
});

announce(["sides"], false);
