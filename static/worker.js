// Shows a notice from the server, and opens its room when it is pressed.
addEventListener("push", (event) => {
  const { title, body, path } = event.data.json();
  const icon = "static/icon-192.png";
  event.waitUntil(registration.showNotification(title, { body, icon, tag: path, renotify: true }));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openRoom(new URL(event.notification.tag, registration.scope).href));
});

async function openRoom(address) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url.split("#")[0] === address);
  return tab ? tab.focus() : clients.openWindow(address);
}

// A browser may replace or drop its subscription while no page is open. If renewing it fails here,
// the next page that opens tries again.
addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew().catch(() => {})));

// Firefox before 137 puts no subscription in the event, so this does not read the event.
async function renew() {
  const applicationServerKey = await (await fetch("notices")).text();
  // If the browser has already made a new subscription, this returns it.
  const subscription = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { endpoint, keys } = subscription.toJSON();
  await fetch("notices", { method: "POST", body: new URLSearchParams({ endpoint, ...keys }) });
}
