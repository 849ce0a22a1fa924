// Chat has its own queue, so that a player can go on typing. Each line has its own id.
const outboxName = `outbox ${document.querySelector("[data-live]")?.dataset.live.split("?")[0]}`;
let [outbox, flushing] = [JSON.parse(remember(outboxName) || "[]"), false];

function showOutbox() {
  remember(outboxName, JSON.stringify(outbox));
  const lines = outbox.map(({ text }) => Object.assign(document.createElement("li"), { textContent: text, dir: "auto" }));
  document.querySelector(".outbox")?.replaceChildren(...lines);
}

async function flush() {
  showOutbox();
  const form = document.querySelector("#talk form");
  if (flushing || !outbox.length || !form || !window.htmx) return;
  flushing = true;
  const accepted = await new Promise((then) => say("table:send", { address: form.action, fields: outbox[0], then }));
  // A refused line goes back into the box, and so do those behind it.
  const returned = outbox.splice(0, accepted ? 1 : Infinity).slice(accepted ? 1 : 0);
  const box = document.querySelector("#talk [name=text]");
  if (returned.length && box) {
    box.value = [...returned.map(({ text }) => text), box.value].filter(Boolean).join(" ");
    say("input", null, box);
  }
  flushing = false;
  flush();
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches("#talk form") || !window.htmx) return;
  event.preventDefault();
  const box = event.target.elements.text;
  outbox.push({ text: box.value, send: newId() });
  box.value = document.getElementById("notice").textContent = "";
  say("input", null, box);
  flush();
});
// The second tap of two on Send finds the box empty, which is no fault.
document.addEventListener("invalid", (event) => {
  if (event.target.matches("#talk [name=text]") && !event.target.value) event.preventDefault();
}, true);
document.addEventListener("table:htmx", flush);
