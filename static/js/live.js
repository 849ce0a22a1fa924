// Keeps the page current: by a socket, watched for silence, and by polling while there is none.
const room = document.querySelector("[data-live]");
const SILENCE = 35_000;
const POLL = 3000;
let socket, reconnect, heardAt, triedAt, polledAt, tickedAt, refused;
let pressedAt = 0;

// The room is gone, or the page is of an earlier version. A press that is leaving the page goes first.
function renew() {
  if (document.querySelector("form:not([data-in-place]) .pressed")) setTimeout(renew, 3000);
  else location.reload();
}

function show(connection) {
  const was = room.dataset.connection;
  room.dataset.connection = connection;
  const notice = document.getElementById("connection");
  notice.textContent = connection === "down" ? notice.dataset.down : "";
  if (connection !== "down" && connection !== was) say("table:connected");
}

// Every socket is made here, so that there are never two.
function createSocket(address) {
  if (socket) {
    socket.onclose = socket.onerror = null;
    socket.close();
  }
  heardAt = triedAt = Date.now();
  return (socket = new WebSocket(address));
}

function connect() {
  if (refused || Date.now() - triedAt < 500) return;
  if (reconnect) return reconnect();
  room.setAttribute("hx-ext", "ws");
  room.setAttribute("ws-connect", room.dataset.live);
  htmx.process(room);
}

// After a backup is restored, the truth has a lower revision than the page.
function forgetRevisions() {
  for (const part of document.querySelectorAll("[data-revision]")) part.dataset.revision = -1;
}

// The answer to a press renews only some parts, and may pass over another's change.
function oldestRevision() {
  const parts = [...document.querySelectorAll("[data-revision]:not(#presence)")];
  return Math.min(...parts.map(({ dataset }) => dataset.revision));
}

async function poll(seen) {
  const askedAt = (polledAt = Date.now());
  const revision = oldestRevision();
  const address = `${room.dataset.live}&revision=${revision}${seen ? "&seen=1" : ""}`;
  const signal = AbortSignal.timeout?.(2 * POLL);
  const answer = await fetch(address, { headers: { "HX-Request": true }, signal }).catch(() => {});
  const html = await answer?.text().catch(() => {});
  if (socket.readyState === WebSocket.OPEN) return;
  if (answer?.status === 404 && html?.includes('id="notice"')) return renew();
  if (!answer?.ok || !html) return show("down");
  if (pressedAt < askedAt && html.includes('id="play"')) forgetRevisions();
  htmx.swap(room, html, { swapStyle: "none" });
  show("polling");
}

function tick() {
  const now = Date.now();
  const slept = !document.hidden && now - tickedAt > 5000;
  tickedAt = now;
  if (slept || now - heardAt > SILENCE) connect();
  if (socket.readyState !== WebSocket.OPEN && now - polledAt >= POLL) poll();
}

// The socket can be asked for only once htmx is there; earlier, it would never open.
document.addEventListener("table:htmx", () => {
  htmx.createWebSocket = createSocket;
  htmx.config.wsReconnectDelay = (tries) => Math.min(5000, 250 * 2 ** tries);
  polledAt = tickedAt = Date.now();
  connect();
  setInterval(tick, 1000);
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
});

document.addEventListener("htmx:wsOpen", ({ detail }) => {
  reconnect = detail.socketWrapper.reconnect;
  forgetRevisions();
});

document.addEventListener("htmx:wsAfterMessage", () => {
  heardAt = polledAt = Date.now();
  show("open");
});

document.addEventListener("htmx:wsClose", ({ detail }) => {
  reconnect = detail.socketWrapper.reconnect;
  refused = detail.event.code >= 4000;
  if (detail.event.code === 4429) room.querySelector(".polling").textContent = detail.event.reason;
  if (detail.event.code === 4404) renew();
  if (room.dataset.connection !== "polling") show("down");
});

document.addEventListener("table:seen", () => {
  if (socket?.readyState === WebSocket.OPEN) socket.send("seen");
  else if (socket) poll(true);
});

document.addEventListener("table:answered", () => (pressedAt = Date.now()));
