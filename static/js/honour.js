// Once only the honour is at stake, a player may have the page make their remaining presses.
const PAUSE = 1500;
let pressing = null;

function show() {
  const offer = document.querySelector(".play-on");
  offer?.setAttribute("aria-pressed", Boolean(pressing));
  if (!offer) pressing = clearInterval(pressing);
}

function press() {
  if (document.querySelector(".revealing") && !document.hidden) return;
  const onward = document.querySelector("#reveal:not(.put-away) .continue");
  (onward ?? document.querySelector("form.move .go"))?.click();
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".play-on")) return;
  pressing = pressing ? clearInterval(pressing) : setInterval(press, PAUSE);
  show();
});
document.addEventListener("table:swapped", show);
// So that each result is in sight for a whole pause.
document.addEventListener("table:revealed", () => {
  if (pressing) pressing = (clearInterval(pressing), setInterval(press, PAUSE));
});
