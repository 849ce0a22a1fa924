// htmx sends the forms. This follows each press until it is done or refused, and sends again what
// got no answer. The server counts a press once, however often it arrives.
import { forgetDraft } from "../page/drafts.js";
import { tabMemory } from "../page/memory.js";
import { clearMessage, isMessageShown, showMessage } from "../page/message.js";
import { find, findAll } from "../page/part.js";
import { LANGUAGE, lookForGate } from "./ask.js";
import { swapIn } from "./fragments.js";
import { isGated, noteAnswer } from "./gate.js";
import { loadHtmx } from "./htmx.js";
import { Patience } from "./patience.js";

// In milliseconds.
const [RETRY_DELAY, WAIT_FOR_SOCKET] = [3000, 1000];
const { noAnswer, dropped } = document.body.dataset;
const KEPT_MOVE = `move ${location.pathname}`;

/** @typedef {"done" | "refused" | "dropped"} Outcome */
/** @type {Map<EventTarget | null, Press>} */
const presses = new Map();
const patience = new Patience(10_000);

export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

class Press {
  tries = 0;
  /** The timer of the next try, while none is under way. */
  retryTimer = 0;
  #isDropped = false;
  /** @type {(outcome: Outcome) => void} */
  #resolve = () => {};
  /** @type {Promise<Outcome>} */
  outcome = new Promise((resolve) => {
    this.#resolve = resolve;
  });

  /** @param {HTMLFormElement} form @param {HTMLButtonElement} button */
  constructor(form, button) {
    this.form = form;
    this.button = button;
    presses.set(form, this);
    button.classList.add("pressed");
    const id = find("[name=press]", form);
    id.setAttribute("value", id.dataset.kept ?? newId());
    showMessage();
  }

  /** @param {XMLHttpRequest} request */
  onAnswer(request) {
    const isOurs = isOurAnswer(request);
    const isRefused = isOurs && request.getResponseHeader("Refusal") !== null;
    const isDone = isOurs && request.status >= 200 && request.status < 300;
    // What was typed or ticked after the press is a new draft.
    if (isDone && !this.#isDropped) forgetDraft(this.form);
    // htmx is taking the browser to another page, and the button stays pressed until then.
    if (isOurs && request.getResponseHeader("HX-Redirect")) return;
    if (isDone || isRefused) swapIn(request.responseText);
    if (presses.get(this.form) !== this) return;
    if (isRefused) this.end("refused");
    else if ((isDone && request.status === 200) || !this.form.isConnected) this.end("done");
    else {
      // An empty answer leaves it to the socket to bring the next step. If that doesn't come, the
      // answer to the next try has it.
      if (!isDone) showMessage(noAnswer);
      this.retryTimer = setTimeout(() => this.sendAgain(), isDone ? WAIT_FOR_SOCKET : RETRY_DELAY);
    }
  }

  sendAgain() {
    clearTimeout(this.retryTimer);
    this.retryTimer = 0;
    if (!this.form.isConnected) return this.end("done");
    // htmx takes an address and a value from the button that last told it of having the focus.
    this.button.dispatchEvent(new Event("focusin", { bubbles: true }));
    htmx.ajax("post", this.form.action, { source: this.form }).catch(() => {});
  }

  /** @param {Outcome} outcome */
  end(outcome) {
    clearTimeout(this.retryTimer);
    presses.delete(this.form);
    this.#isDropped = outcome === "dropped";
    this.button.classList.remove("pressed");
    clearMessage(noAnswer);
    this.#resolve(outcome);
  }
}

/** @param {XMLHttpRequest} request */
function isOurAnswer(request) {
  const isOurs =
    request.status && noteAnswer(request.status, request.getResponseHeader("Bunker-Hill"));
  // A status of 0, or of a login page that takes no POST, may hide a redirect.
  if ([0, 404, 405].includes(request.status) && !isOurs) lookForGate();
  // A gate that renews a login by redirects turns the press into a GET, which our server answers.
  const isPage = request.status === 200 && /^\s*<!doctype/.test(request.responseText);
  return Boolean(isOurs) && !isPage && request.status !== 405;
}

export function followPresses() {
  // This captures the event, and so comes before htmx. A second tap stops here.
  document.addEventListener("submit", begin, true);
  document.addEventListener("htmx:configRequest", prepare);
  // A player who changes the form has changed their mind, though a try under way may still count.
  document.addEventListener("input", ({ target }) => {
    const press = presses.get(/** @type {HTMLElement} */ (target).closest("form"));
    if (press && isMessageShown(noAnswer)) showMessage(dropped);
    press?.end("dropped");
  });
  addEventListener("online", sendAgainNow);
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    for (const press of presses.values()) press.end("dropped");
    tabMemory.set(KEPT_MOVE, "");
  });
  addEventListener("pagehide", keepMove);
  repeatKeptMove();
}

/** A move that a gate has stopped is kept over the reload that the player is asked for. */
function keepMove() {
  const move = [...presses.values()].find(({ form }) => form.matches(".move"));
  if (move && isGated()) tabMemory.set(KEPT_MOVE, moveOf(move.button));
}

/** The move is made only if the page still has the same step, with the same ticks. */
async function repeatKeptMove() {
  const kept = tabMemory.get(KEPT_MOVE);
  if (!kept) return;
  tabMemory.set(KEPT_MOVE, "");
  await loadHtmx();
  /** @type {HTMLButtonElement[]} */
  const buttons = findAll(".move button");
  buttons.find((button) => moveOf(button) === kept)?.click();
}

/** @param {HTMLButtonElement} button */
function moveOf(button) {
  const form = /** @type {HTMLFormElement} */ (button.form);
  const place = [...form.elements].indexOf(button);
  const fields = [...new FormData(form)].filter(([name]) => name !== "press");
  return JSON.stringify([form.action, place, ...fields]);
}

/** @param {SubmitEvent} event */
function begin(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (presses.has(form)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (form.hasAttribute("hx-post")) {
    new Press(form, /** @type {HTMLButtonElement} */ (event.submitter ?? find("button", form)));
  }
}

/** @param {Event} event */
function prepare(event) {
  const request = /** @type {CustomEvent} */ (event).detail;
  const { elt: form, headers } = request;
  const press = presses.get(form);
  if (!press) return;
  Object.assign(headers, LANGUAGE);
  const socketBringsIt = form.matches(".move") && document.querySelector("[data-connection=open]");
  if (press.tries++ === 0 && socketBringsIt) headers.Prefer = "return=minimal";
  request.timeout = Math.max(request.timeout, patience.milliseconds);
  const sentAt = performance.now();
  const hear = (/** @type {CustomEvent} */ { detail }) => {
    patience.learn(sentAt);
    press.onAnswer(detail.xhr);
  };
  // The listener is on the form itself, which may have left the page when the answer comes.
  form.addEventListener("htmx:afterRequest", hear, { once: true });
}

/** Stop retrying once the page no longer has the form: the press was taken, or came too late. */
export function endOutdatedPresses() {
  for (const press of presses.values()) if (!press.form.isConnected) press.end("done");
}

export function sendAgainNow() {
  for (const press of presses.values()) if (press.retryTimer) press.sendAgain();
}

export function isPressing() {
  return presses.size > 0;
}

/** @param {Element} form */
export function outcomeOf(form) {
  return presses.get(form)?.outcome;
}
