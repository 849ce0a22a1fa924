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

// A browser may renew its subscription while no page is open.
addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

async function renew({ oldSubscription, newSubscription }) {
  const subscription = newSubscription ?? (await registration.pushManager.subscribe(oldSubscription.options));
  const { endpoint, keys } = subscription.toJSON();
  await fetch("notices", { method: "POST", body: new URLSearchParams({ endpoint, ...keys }) });
}
