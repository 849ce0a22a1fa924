// Turning Web Push on and off, where the browser and the server both have it.
import { ask } from "../link/ask.js";
import { browserMemory } from "./memory.js";
import { showMessage } from "./message.js";
import { find, findAll, Part } from "./part.js";

const { pushKey = "", worker = "", notices = "" } = document.getElementById("room")?.dataset ?? {};
const canPush = pushKey && "serviceWorker" in navigator && "PushManager" in window;
// Under the name "push" the browser stores the server's key while notices are on. Once they are
// turned off, it stores this until the server has been told.
const TURNING_OFF = "off";

/** @type {PushSubscription | null | undefined} */
let subscription;
/** @type {Promise<void> | undefined} */
let renewed;

class Refusal extends Error {}

export class PushSwitch extends Part {
  start() {
    if (!canPush) return;
    document.documentElement.classList.add("can-push");
    renewed ??= renew();
    renewed.then(showSwitches);
    this.on(window, "online", () => browserMemory.get("push") === TURNING_OFF && renew());
    this.on(this, "change", () => this.#turn());
  }

  async #turn() {
    /** @type {HTMLInputElement} */
    const box = find("input", this);
    try {
      if (!box.checked) await turnOff().catch(() => {});
      // Safari lets a page ask for this only straight after a press.
      else if ((await Notification.requestPermission()) === "granted") await turnOn();
      else showMessage(this.data("denied"));
    } catch (error) {
      subscription?.unsubscribe();
      subscription = null;
      showMessage(error instanceof Refusal ? error.message : this.data("failed"));
    }
    showSwitches();
  }
}

function showSwitches() {
  /** @type {HTMLInputElement[]} */
  const boxes = findAll("push-switch input");
  for (const box of boxes) box.checked = Boolean(subscription);
}

/** This runs on each visit, since the endpoint, the server's key or the cookie may have changed. */
async function renew() {
  const wanted = browserMemory.get("push");
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    subscription = await registration?.pushManager.getSubscription();
    if (wanted === TURNING_OFF) await turnOff();
    else if (subscription && (keyOf(subscription) ?? wanted) === pushKey) await tellServer();
    else if (subscription || (wanted && Notification.permission === "granted")) await turnOn();
  } catch (error) {
    if (error instanceof Refusal) subscription = null;
  }
}

async function turnOn() {
  await subscription?.unsubscribe();
  subscription = null;
  await navigator.serviceWorker.register(worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  subscription = await pushManager.subscribe(options);
  await tellServer();
  browserMemory.set("push", pushKey);
}

async function turnOff() {
  browserMemory.set("push", TURNING_OFF);
  const ending = subscription;
  subscription = null;
  await Promise.all([ending?.unsubscribe(), tellServer()]);
  browserMemory.set("push", "");
}

async function tellServer() {
  const { endpoint = "", keys } = subscription?.toJSON() ?? {};
  const body = new URLSearchParams({ endpoint, ...keys });
  const answer = await ask(notices, { method: "POST", body, headers: { "HX-Request": "true" } });
  if (!answer) throw new Error("The server did not answer");
  if (answer.refusal) throw new Refusal(find("#notice", answer.page()).textContent ?? "");
}

/** @param {PushSubscription} subscription */
function keyOf({ options }) {
  if (!options?.applicationServerKey) return null;
  const key = btoa(String.fromCharCode(...new Uint8Array(options.applicationServerKey)));
  return key.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
