// A card's line of history, on a hover, a hold or a focus.
const plaque = document.getElementById("story");
const [HOLD, HOVER] = [450, 350];
let [waiting, held] = [null, false];

function hide() {
  clearTimeout(waiting);
  plaque.hidden = true;
}

function show(card) {
  const [name, story] = [".name", ".story"].map((part) => card.querySelector(part)?.textContent);
  if (!story || !card.isConnected) return;
  plaque.querySelector("b").textContent = name;
  plaque.querySelector("bdi").textContent = story;
  plaque.hidden = false;
  const [box, { width, height }] = [card.getBoundingClientRect(), plaque.getBoundingClientRect()];
  const left = Math.min(box.left + (box.width - width) / 2, innerWidth - width - 8);
  plaque.style.left = `${Math.max(8, left)}px`;
  plaque.style.top = `${box.top > height + 16 ? box.top - height - 12 : box.bottom + 8}px`;
}

function later(target, delay, action = show) {
  hide();
  const card = target.closest?.("#room .card");
  if (card) waiting = setTimeout(() => action(card), delay);
}

if (plaque) {
  addEventListener("pointerover", (event) => event.pointerType === "mouse" && later(event.target, HOVER));
  addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && later(target, HOVER));
  addEventListener("pointerdown", ({ target, pointerType }) => {
    held = false;
    if (pointerType !== "mouse") later(target, HOLD, (card) => (show(card), (held = true)));
  });
  addEventListener("pointerup", ({ pointerType }) => pointerType !== "mouse" && !held && hide());
  // A hold is no tap.
  for (const type of ["click", "contextmenu"]) {
    addEventListener(type, (event) => held && event.target.closest(".card") && event.preventDefault(), true);
  }
  addEventListener("keydown", ({ key }) => ((held = false), key === "Escape" && hide()));
  addEventListener("pointercancel", () => held || hide());
  addEventListener("scroll", hide, { passive: true });
  document.addEventListener("table:swapped", ({ detail }) => detail.includes("play") && hide());
}
