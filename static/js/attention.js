// Where the player's eyes, focus and screen reader go when the table changes.
const find = (selector) => document.querySelector(selector);
const reveal = () => find("[data-reveal]:not(.put-away)");

function focusOnStep() {
  const next = ".cover:not([open]) summary, .exchange [name=card], .deploy .go, #play [tabindex]";
  (reveal()?.querySelector(".continue") ?? find(next))?.focus({ preventScroll: true });
}

// A reveal stays until it is put away, and then stays away in this tab. Storage may be blocked.
function putAway(remember) {
  try {
    if (remember) sessionStorage.reveal = reveal().dataset.reveal;
    remember = reveal()?.dataset.reveal === sessionStorage.reveal;
  } catch {}
  if (remember) reveal()?.classList.add("put-away");
}

const told = new Map();

function announce(fragments, aloud) {
  const news = [];
  for (const id of fragments) {
    for (const [place, part] of document.querySelectorAll(`#${id} [data-announce]`).entries()) {
      const words = part.dataset.announce || part.textContent;
      if (id !== "sides" || told.get(place) !== words) news.push(words);
      if (id === "sides") told.set(place, words);
    }
  }
  if (aloud && news.length) find("#herald").textContent = news.join(" ");
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".continue")) return;
  putAway(true);
  scrollTo(0, 0);
  focusOnStep();
});

document.addEventListener("table:swapped", ({ detail: fragments }) => {
  putAway(false);
  announce(fragments, true);
  const elsewhere = document.activeElement.closest("input[type=text], textarea, dialog");
  if (elsewhere || !fragments.includes("play")) return;
  if (fragments.includes("front")) scrollTo(0, 0);
  const rematch = !reveal() && (find(".ending .primary") ?? find(".rematch"));
  if (rematch && !fragments.includes("front")) rematch.focus({ preventScroll: true });
  else focusOnStep();
});

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target.matches(".cover")) focusOnStep();
    if (target.matches("#more [open]")) target.scrollIntoView({ block: "nearest" });
  },
  true,
);

putAway(false);
announce(["sides"], false);
