// Turning Web Push on and off, where the browser and the server both have it.
const { pushKey, worker, live } = document.getElementById("room")?.dataset ?? {};
const able = Boolean(pushKey && navigator.serviceWorker && window.PushManager && window.Notification);
const switches = () => [...document.querySelectorAll("[data-switch=push]")];
let subscription;

function showSwitch() {
  for (const box of switches()) box.checked = !!subscription;
}

// The server's key that this browser last subscribed with, while its player wants notices.
const wanted = (key) => rememberAlways("push", key);

async function tellServer() {
  const { endpoint = "", keys } = subscription?.toJSON() ?? {};
  const answer = await fetch(live.replace(/live\?.*/, "notices"), {
    method: "POST",
    headers: { "HX-Request": true, "Page-Language": document.documentElement.lang },
    body: new URLSearchParams({ endpoint, ...keys }),
  });
  if (answer.ok) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  throw Object.assign(new Error("refused"), { reason: page.getElementById("notice")?.textContent });
}

async function turn(on) {
  await subscription?.unsubscribe();
  subscription = null;
  if (on) {
    await navigator.serviceWorker.register(worker);
    const { pushManager } = await navigator.serviceWorker.ready;
    subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey });
  }
  await tellServer();
  wanted(on ? pushKey : "");
}

function isForThisServer({ options }) {
  if (!options?.applicationServerKey) return wanted() === pushKey;
  const key = btoa(String.fromCharCode(...new Uint8Array(options.applicationServerKey)));
  return key.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") === pushKey;
}

// On each visit, since the endpoint, the server's keys, the language or the cookie may have changed.
async function renew() {
  subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (!switches().length) return;
  if (subscription && isForThisServer(subscription)) await tellServer();
  else if (subscription || (wanted() && Notification.permission === "granted")) await turn(true);
}

if (able) {
  document.documentElement.classList.add("can-push");
  renew().catch(({ reason }) => reason && (subscription = null)).then(showSwitch);
  document.addEventListener("table:swapped", showSwitch);
  document.addEventListener("change", async ({ target }) => {
    if (target.dataset.switch !== "push") return;
    const { denied, failed } = target.dataset;
    const on = target.checked;
    try {
      // Asked first: Safari allows it only straight after a press.
      if (on && (await Notification.requestPermission()) !== "granted") throw { reason: denied };
      await turn(on);
    } catch ({ reason }) {
      subscription?.unsubscribe();
      subscription = null;
      document.getElementById("notice").textContent = reason ?? failed;
    }
    showSwitch();
  });
}
