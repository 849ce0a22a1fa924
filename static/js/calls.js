// When the room wants its player: a hidden tab's title and icon, a sound if they chose one, and
// word to the server that they have seen it, which spares them a notice.
const IDLE = 120_000;
const icon = document.querySelector("link[rel=icon]");
const calm = { title: document.title, icon: icon.href };
let [activeAt, missed] = [Date.now(), document.hidden];

function showCall() {
  const call = document.querySelector("[data-call]");
  const shown = document.hidden && call && (missed || call.dataset.call !== "over");
  document.title = shown ? `● ${call.textContent} · ${calm.title}` : calm.title;
  icon.href = shown ? icon.dataset.calling : calm.icon;
}

document.addEventListener("table:swapped", ({ detail: fragments }) => {
  if (!fragments.includes("call")) return;
  missed = document.hidden;
  showCall();
  if (!document.querySelector("[data-call]")) return;
  const quiet = Date.now() - activeAt;
  // A tab left open on a desk is visible, but nobody is looking at it.
  if (!document.hidden && quiet < IDLE) document.dispatchEvent(new Event("table:seen"));
  if (document.hidden || quiet > 5000) document.dispatchEvent(new CustomEvent("table:cue", { detail: "call" }));
});

document.addEventListener("visibilitychange", () => {
  [activeAt, missed] = [Date.now(), false];
  showCall();
});

for (const type of ["pointerdown", "pointermove", "keydown"]) {
  addEventListener(type, () => (activeAt = Date.now()), { passive: true });
}

showCall();
