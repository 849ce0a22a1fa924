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
  reportSeen();
  if (document.hidden || Date.now() - activeAt > 5000) say("table:cue", "call");
});

function reportSeen() {
  // A tab left open on a desk is visible, but nobody is looking at it.
  const looking = !document.hidden && Date.now() - activeAt < IDLE;
  if (looking && document.querySelector("[data-call]")) say("table:seen");
}

document.addEventListener("table:connected", reportSeen);

document.addEventListener("visibilitychange", () => {
  [activeAt, missed] = [Date.now(), false];
  showCall();
  reportSeen();
});

for (const type of ["pointerdown", "pointermove", "keydown"]) {
  addEventListener(type, () => (activeAt = Date.now()), { passive: true });
}

showCall();
