// Shows a notification from the server, and opens its room when it is clicked.
addEventListener("push", (event) => {
  const { title, body, path, ended } = event.data.json();
  event.waitUntil(notify(title, body, path, ended));
});

// A notification has the text `ended` if the server's address may have ended by the time it is clicked.
function notify(title, body, path, ended) {
  const icon = "static/icon-192.png";
  return registration.showNotification(title, { body, icon, tag: path, data: ended, renotify: true });
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openRoom(event.notification));
});

async function openRoom({ title, tag: path, data: ended }) {
  const address = new URL(path, registration.scope).href;
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url.split("#")[0] === address);
  if (tab) return tab.focus();
  if (ended && (await hasEnded())) return notify(title, ended, path, ended);
  return clients.openWindow(address);
}

// Firefox opens a window only within a second of the click, so a slow server counts as running.
function hasEnded() {
  const isSlow = new Promise((resolve) => setTimeout(resolve, 500, false));
  return Promise.race([request("healthz").then(() => false, () => true), isSlow]);
}

// The page of a proxy or of a login gate is no answer.
async function request(address) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 5000);
  const answer = await fetch(address, { cache: "no-store", signal: controller.signal });
  if (!answer.headers.has("Bunker-Hill")) throw new Error("The server did not answer");
  return answer;
}

// A browser may replace or drop its subscription while no page is open. If renewing it fails here,
// the next page that opens tries again.
addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew().catch(() => {})));

// Firefox before 137 puts no subscription in the event, so this does not read the event.
async function renew() {
  const applicationServerKey = await (await request("notices")).text();
  // If the browser has already made a new subscription, this returns it.
  const subscription = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { endpoint, keys } = subscription.toJSON();
  await fetch("notices", { method: "POST", body: new URLSearchParams({ endpoint, ...keys }) });
}
