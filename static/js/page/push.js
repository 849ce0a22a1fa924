// Turning Web Push on and off, where the browser and the server both have it.

import { showBanner } from "../lib/banner.js";
import { Component, find, findAll } from "../lib/component.js";
import { browserStorage, KEY_PREFIX } from "../lib/storage.js";
import { request } from "../network/request.js";

const {
  pushKey = "",
  worker = "",
  notices: subscribeUrl = "",
} = document.getElementById("room")?.dataset ?? {};
const canPush = pushKey && "serviceWorker" in navigator && "PushManager" in window;
// Under this name the browser stores the server's key while notifications are on. Once they are
// turned off, it stores TURNING_OFF until the server has been told.
const PUSH = `${KEY_PREFIX} push`;
const TURNING_OFF = "off";

/** @type {PushSubscription | null | undefined} */
let subscription;
/** @type {Promise<void> | undefined} */
let renewed;

class Refusal extends Error {}

export class PushSwitch extends Component {
  start() {
    if (!canPush) return;
    document.documentElement.classList.add("can-push");
    renewed ??= renew();
    renewed.then(showSwitches);
    this.on(window, "online", () => browserStorage.get(PUSH) === TURNING_OFF && renew());
    this.on(this, "change", () => this.#turn());
    closeNotifications();
    this.on(window, "focus", closeNotifications);
    this.on(document, "visibilitychange", closeNotifications);
    // A tab that was left open on a desk gets a notification too, and its player then simply moves.
    this.on(document, "submit", closeNotifications, true);
  }

  async #turn() {
    /** @type {HTMLInputElement} */
    const box = find("input", this);
    try {
      if (!box.checked) await turnOff().catch(() => {});
      // Safari lets a page ask for this only straight after a click.
      else if ((await Notification.requestPermission()) === "granted") await turnOn();
      else showBanner(this.data("denied"));
    } catch (error) {
      subscription?.unsubscribe();
      subscription = null;
      showBanner(error instanceof Refusal ? error.message : this.data("failed"));
    }
    showSwitches();
  }
}

function showSwitches() {
  /** @type {HTMLInputElement[]} */
  const boxes = findAll("push-switch input");
  for (const box of boxes) box.checked = Boolean(subscription);
}

async function ourRegistration() {
  // This may find the worker of another app, whose scope holds ours.
  const registration = await navigator.serviceWorker.getRegistration(worker);
  const isOurs = registration?.active?.scriptURL === new URL(worker, location.href).href;
  return isOurs ? registration : undefined;
}

/** A player who has the room in view needs its notification no longer. A notification's tag is its room's path. */
async function closeNotifications() {
  if (document.hidden) return;
  const registration = await ourRegistration().catch(() => undefined);
  for (const notification of (await registration?.getNotifications?.()) ?? []) {
    if (subscribeUrl.endsWith(`/${notification.tag}/notices`)) notification.close();
  }
}

/** This runs on each page load, since the endpoint, the server's key or the cookie may have changed. */
async function renew() {
  const wanted = browserStorage.get(PUSH);
  try {
    subscription = await (await ourRegistration())?.pushManager.getSubscription();
    if (wanted === TURNING_OFF) await turnOff();
    else if (subscription && (keyOf(subscription) ?? wanted) === pushKey) await sendSubscription();
    else if (subscription || (wanted && Notification.permission === "granted")) await turnOn();
  } catch (error) {
    if (error instanceof Refusal) subscription = null;
  }
}

async function turnOn() {
  await subscription?.unsubscribe();
  subscription = null;
  const { pushManager } = await startWorker();
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  subscription = await pushManager.subscribe(options);
  await sendSubscription();
}

/** `serviceWorker.ready` won't do for the wait, since another app's worker can fulfil it. */
async function startWorker() {
  const registration = await navigator.serviceWorker.register(worker);
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant") {
    await new Promise((resolve) => starting.addEventListener("statechange", resolve));
  }
  return registration;
}

async function turnOff() {
  browserStorage.set(PUSH, TURNING_OFF);
  const ending = subscription;
  subscription = null;
  await Promise.all([ending?.unsubscribe(), sendSubscription()]);
  browserStorage.set(PUSH, "");
}

async function sendSubscription() {
  const { endpoint = "", keys } = subscription?.toJSON() ?? {};
  const body = new URLSearchParams({ endpoint, ...keys });
  const answer = await request(subscribeUrl, {
    method: "POST",
    body,
    headers: { "HX-Request": "true" },
  });
  if (!answer) throw new Error("The server did not answer");
  if (answer.refusal) throw new Refusal(find("#banner", answer.page()).textContent ?? "");
  if (endpoint) browserStorage.set(PUSH, pushKey);
}

/** @param {PushSubscription} subscription */
function keyOf({ options }) {
  if (!options?.applicationServerKey) return null;
  const key = btoa(String.fromCharCode(...new Uint8Array(options.applicationServerKey)));
  return key.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
