// After each new step, presses are ignored for a moment, so that a double tap can't play that
// step too. controls.css does the same for a new page.
const { classList } = document.body;
const GUARD = 400;
let lifting;

function guard() {
  classList.add("guarded");
  clearTimeout(lifting);
  lifting = setTimeout(() => classList.remove("guarded"), GUARD);
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

document.addEventListener("table:swapped", ({ detail }) => detail.includes("play") && guard());
document.addEventListener("table:revealed", guard);
document.addEventListener("table:step", guard);
document.addEventListener("toggle", ({ target }) => {
  if (target.matches(".cover")) say("table:step");
}, true);

document.addEventListener("click", ({ target }) => {
  if (target.matches(".hide-hand")) target.closest(".cover").open = false;
});

// A tap is stopped by the style sheet, and a key here.
document.addEventListener("click", (event) => {
  const button = event.target.closest(":is(#play, #reveal) :is(button, summary)");
  if (button && classList.contains("guarded")) swallow(event);
}, true);
