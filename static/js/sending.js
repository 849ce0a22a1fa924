// Every press ends as done, refused with a reason, or not known yet. The last is sent again until
// it is one of the others: the server counts a press once, however often it arrives.
const [PATIENCE, PATIENCE_WITH_DECKS, PAUSE, PUSH_DUE] = [10_000, 120_000, 3000, 1000];
const { noAnswer, dropped } = document.body.dataset;
const notice = () => document.getElementById("notice");
let latest = null;

function takeBack(...words) {
  if (words.includes(notice().textContent)) notice().textContent = "";
}

// A form may be replaced by its like. Once there is none, the table has moved on from its press.
const purposeOf = (form) => [form.action, ...[...form.querySelectorAll("[type=hidden]")].map(({ value }) => value)].join();
const isOffered = (form) => [...document.forms].some((other) => purposeOf(other) === purposeOf(form));

// This server's answer, or nothing. A proxy's error page is no answer.
async function ask(address, body, headers, patience) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    headers = { ...headers, "Page-Language": document.documentElement.lang };
    const answer = await fetch(address, { method: "POST", body, headers, signal: giveUp.signal });
    const html = await answer.text();
    if (answer.ok || html.includes('id="notice"')) return { answer, html };
  } catch {} finally {
    clearTimeout(timer);
  }
}

function linkMayBeBack() {
  return new Promise((resolve) => {
    setTimeout(resolve, PAUSE);
    addEventListener("online", resolve, { once: true });
    document.addEventListener("table:connected", resolve, { once: true });
  });
}

async function settle(address, body, headers, wanted = () => true, patience = PATIENCE) {
  let reply;
  while (wanted() && !(reply = await ask(address, body, headers, patience))) {
    if (!wanted()) break;
    notice().textContent = noAnswer;
    await linkMayBeBack();
  }
  if (reply) takeBack(noAnswer, dropped);
  return reply;
}

// At the table the answer is fragments. Resolves to whether the press was accepted, if that is known.
async function sendInPlace(address, fields, wanted, headers = {}) {
  const reply = await settle(address, new URLSearchParams(fields), { "HX-Request": true, ...headers }, wanted);
  if (!reply) return;
  if (reply.html) htmx.swap("#room", reply.html, { swapStyle: "none" });
  say("table:answered");
  return reply.answer.ok;
}

// An open socket brings a move's fragments, so the answer needn't. If they don't come, the move is
// sent again, and the answer to that has them all.
async function sendAtTable(address, form, fields, wanted) {
  if (!form.matches("[data-connection=open] .move")) return sendInPlace(address, fields, wanted);
  const done = await sendInPlace(address, fields, wanted, { Prefer: "return=minimal" });
  if (done && isOffered(form)) await new Promise((resolve) => setTimeout(resolve, PUSH_DUE));
  return done && isOffered(form) ? sendInPlace(address, fields, () => isOffered(form)) : done;
}

// Elsewhere it is an address to go to, or a page whose refusal is shown on this one.
async function sendAndGo(address, form, fields, wanted) {
  const withFile = form.enctype === "multipart/form-data";
  if (withFile) fields.set("press", pressId(fields));
  const slow = fields.get("decks")?.size || fields.get("kept_decks") || address.endsWith("/decks");
  const body = withFile ? fields : new URLSearchParams(fields);
  const reply = await settle(address, body, { "Page-Follows": true }, wanted, slow ? PATIENCE_WITH_DECKS : PATIENCE);
  if (reply?.answer.ok) {
    remember("press", "");
    location.assign(reply.answer.headers.get("location"));
  } else if (reply) {
    showRefusal(new DOMParser().parseFromString(reply.html, "text/html"));
  }
  return reply?.answer.ok;
}

function showRefusal(page) {
  notice().textContent = page.getElementById("notice").textContent;
  const [ours, theirs] = [document, page].map((one) => one.getElementById("deck-state"));
  if (!ours || !theirs) return;
  ours.replaceWith(theirs);
  if (theirs.children.length) theirs.closest("details").open = true;
  theirs.querySelector(".faults")?.focus();
}

// The same choices keep the same id until they have made a room, over a reload too.
function pressId(fields) {
  const choices = JSON.stringify([...fields].filter(([name]) => name !== "password").map(([, one]) => one.size ?? one.slice(0, 99)));
  const [id, earlier] = (remember("press") || "").split("\n");
  const press = earlier === choices ? id : newId();
  remember("press", `${press}\n${choices}`);
  return press;
}

document.addEventListener("submit", async (event) => {
  const [form, button] = [event.target, event.submitter ?? event.target.querySelector("button")];
  const inPlace = "inPlace" in form.dataset;
  if (form.method !== "post" || form.matches(".say")) return;
  if (form.querySelector(".pressed")) return event.preventDefault();
  button.classList.add("pressed");
  // Until htmx is there, the browser sends the form itself.
  if (inPlace && !window.htmx) return;
  event.preventDefault();
  notice().textContent = "";
  const [address, fields] = [button.getAttribute("formaction") ?? form.action, new FormData(form)];
  if (button.name) fields.set(button.name, button.value);
  const press = (latest = { form, changed: false });
  // A player who changes the form has changed their mind.
  function drop() {
    press.changed = true;
    button.classList.remove("pressed");
    if (notice().textContent === noAnswer) notice().textContent = dropped;
  }
  form.addEventListener("input", drop, { once: true });
  const wanted = () => !press.changed && isOffered(form);
  const done = await (inPlace ? sendAtTable : sendAndGo)(address, form, fields, wanted);
  form.removeEventListener("input", drop);
  if (done) say("table:done", form);
  if (!press.changed && (inPlace || !done)) button.classList.remove("pressed");
  if (done !== undefined || press !== latest) return;
  if (isOffered(form)) notice().textContent = dropped;
  else say("table:answered"); // by the socket
});

document.addEventListener("table:swapped", () => {
  if (latest && !isOffered(latest.form)) takeBack(noAnswer, dropped);
});

addEventListener("pageshow", () => {
  for (const button of document.querySelectorAll(".pressed")) button.classList.remove("pressed");
});

// For js/outbox.js.
document.addEventListener("table:send", ({ detail }) => sendInPlace(detail.address, detail.fields).then(detail.then));
