// htmx sends the forms. This follows each press until it is done or refused, and sends again what
// got no answer. The server counts a press once, however often it arrives.
import { forgetDraft } from "../page/drafts.js";
import { clearMessage, isMessageShown, showMessage } from "../page/message.js";
import { find } from "../page/part.js";
import { LANGUAGE, lookForGate } from "./ask.js";
import { swapIn } from "./fragments.js";
import { noteAnswer } from "./gate.js";
import { Patience } from "./patience.js";
import {
  forgetPress,
  forgetPressOf,
  RETRY_DELAY,
  resumeStoredPresses,
  sendWithoutForm,
  storePress,
} from "./unanswered.js";

// In milliseconds.
const WAIT_FOR_SOCKET = 1000;
const { noAnswer, dropped } = document.body.dataset;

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
    const field = find("[name=press]", form);
    this.id = field.dataset.kept ?? newId();
    field.setAttribute("value", this.id);
    showMessage();
  }

  /** @param {XMLHttpRequest} request */
  onAnswer(request) {
    const isOurs = isOurAnswer(request);
    const isRefused = isOurs && request.getResponseHeader("Refusal") !== null;
    const isDone = isOurs && request.status >= 200 && request.status < 300;
    if (isDone || isRefused) forgetPress(this.id);
    else if (!this.form.isConnected) sendWithoutForm(this.id);
    else if (this.#isDropped && !presses.has(this.form)) showMessage(dropped);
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
    if (!this.form.isConnected) return this.outliveForm();
    clearTimeout(this.retryTimer);
    this.retryTimer = 0;
    // htmx takes an address and a value from the button that last told it of having the focus.
    this.button.dispatchEvent(new Event("focusin", { bubbles: true }));
    htmx.ajax("post", this.form.action, { source: this.form }).catch(() => {});
  }

  /** The form has left the page. Only an answer can tell whether this press was the cause. */
  outliveForm() {
    this.end("done");
    // A try that is under way brings that answer itself.
    if (this.retryTimer) sendWithoutForm(this.id);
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
    const form = /** @type {HTMLElement} */ (target).closest("form");
    if (form) forgetPressOf(form);
    const press = presses.get(form);
    if (press && isMessageShown(noAnswer)) showMessage(dropped);
    press?.end("dropped");
  });
  addEventListener("online", sendAgainNow);
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    for (const press of presses.values()) press.end("dropped");
    resumeStoredPresses();
  });
  resumeStoredPresses();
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
  // The chat's outbox stores its own lines.
  if (press.tries === 0 && !form.closest(".outbox")) storePress(press.id, form, press.button);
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

/** Call this when the socket or a poll may have replaced a form that was pressed. */
export function endOutdatedPresses() {
  for (const press of presses.values()) if (!press.form.isConnected) press.outliveForm();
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
