// After each new step, presses are ignored for a moment, so that a double tap can't play that
// step too. controls.css does the same for a new page.
const GUARD = 400;

function guardOf(part) {
  let lifting;
  return () => {
    part.classList.add("guarded");
    clearTimeout(lifting);
    lifting = setTimeout(() => part.classList.remove("guarded"), GUARD);
  };
}

const [guard, guardMenu] = [guardOf(document.body), guardOf(document.getElementById("more"))];

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

document.addEventListener("table:swapped", ({ detail }) => {
  if (detail.includes("play")) guard();
  if (detail.includes("free") || detail.includes("options")) guardMenu();
});
document.addEventListener("table:revealed", guard);
document.addEventListener("table:step", guard);
document.addEventListener("toggle", ({ target }) => {
  if (target.matches(".cover")) say("table:step");
}, true);

document.addEventListener("click", ({ target }) => {
  if (target.matches(".hide-hand")) target.closest(".cover").open = false;
});

// A key's press is stopped here. A tap is stopped by the style sheet, but lands on the table,
// where it would skip a reveal.
document.addEventListener("click", (event) => {
  const button = event.target.closest(":is(#play, #reveal) :is(button, summary)");
  if ((button || event.target.matches("#room, #table, #lobby")) && document.body.matches(".guarded")) swallow(event);
}, true);
