// htmx sends the forms. This tracks each submission until it is done or refused, and retries
// if no response comes. The server counts a submission once, however often it arrives.

import { clearBanner, isBannerShown, showBanner } from "../lib/banner.js";
import { find } from "../lib/component.js";
import { forgetDraft } from "../lib/drafts.js";
import { swapIn } from "./fragments.js";
import { AdaptiveTimeout, checkResponse, LANGUAGE_HEADER, probeForGate } from "./request.js";
import {
  forgetSubmission,
  forgetSubmissionOf,
  RETRY_DELAY,
  resumeStoredSubmissions,
  sendWithoutForm,
  storeSubmission,
} from "./stored-submissions.js";

// In milliseconds.
const WAIT_FOR_SOCKET = 1000;
const { noAnswer, dropped } = document.body.dataset;

/** @typedef {"done" | "refused" | "dropped"} Outcome */
/** @type {Map<EventTarget | null, Submission>} */
const submissions = new Map();
const timeout = new AdaptiveTimeout(10_000);

export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

class Submission {
  attempts = 0;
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
    submissions.set(form, this);
    button.classList.add("pressed");
    const field = find("[name=press]", form);
    this.id = field.dataset.kept ?? newId();
    field.setAttribute("value", this.id);
    showBanner();
  }

  /** @param {XMLHttpRequest} request */
  onResponse(request) {
    const isOurs = isOurResponse(request);
    const isRefused = isOurs && request.getResponseHeader("Refusal") !== null;
    const isDone = isOurs && request.status >= 200 && request.status < 300;
    if (isDone || isRefused) forgetSubmission(this.id);
    else if (!this.form.isConnected) sendWithoutForm(this.id);
    else if (this.#isDropped && !submissions.has(this.form)) showBanner(dropped);
    // What was typed or selected after the submission is a new draft.
    if (isDone && !this.#isDropped) forgetDraft(this.form);
    // htmx is taking the browser to another page, and the button stays pressed until then.
    if (isOurs && request.getResponseHeader("HX-Redirect")) return;
    if (isDone || isRefused) swapIn(request.responseText);
    if (submissions.get(this.form) !== this) return;
    if (isRefused) this.end("refused");
    else if ((isDone && request.status === 200) || !this.form.isConnected) this.end("done");
    else {
      // An empty answer leaves it to the socket to bring the next step. If that doesn't come, the
      // answer to the next try has it.
      if (!isDone) showBanner(noAnswer);
      this.retryTimer = setTimeout(() => this.retry(), isDone ? WAIT_FOR_SOCKET : RETRY_DELAY);
    }
  }

  retry() {
    if (!this.form.isConnected) return this.outliveForm();
    clearTimeout(this.retryTimer);
    this.retryTimer = 0;
    // htmx reads `formaction` and the value from the button that last had a focusin event.
    this.button.dispatchEvent(new Event("focusin", { bubbles: true }));
    htmx.ajax("post", this.form.action, { source: this.form }).catch(() => {});
  }

  /** The form has left the page. Only an answer can tell whether this submission was the cause. */
  outliveForm() {
    this.end("done");
    // A try that is under way brings that answer itself.
    if (this.retryTimer) sendWithoutForm(this.id);
  }

  /** @param {Outcome} outcome */
  end(outcome) {
    clearTimeout(this.retryTimer);
    submissions.delete(this.form);
    this.#isDropped = outcome === "dropped";
    this.button.classList.remove("pressed");
    clearBanner(noAnswer);
    this.#resolve(outcome);
  }
}

/** @param {XMLHttpRequest} request */
function isOurResponse(request) {
  const isOurs =
    request.status && checkResponse(request.status, request.getResponseHeader("Bunker-Hill"));
  // A status of 0, or of a login page that takes no POST, may hide a redirect.
  if ([0, 404, 405].includes(request.status) && !isOurs) probeForGate();
  // A gate that renews a login by redirects turns the submission into a GET, which our server answers.
  const isPage = request.status === 200 && /^\s*<!doctype/.test(request.responseText);
  return Boolean(isOurs) && !isPage && request.status !== 405;
}

export function trackSubmissions() {
  // This captures the event, and so comes before htmx. A second tap stops here.
  document.addEventListener("submit", onSubmit, true);
  document.addEventListener("htmx:configRequest", configureRequest);
  // A player who changes the form has changed their mind, though a try under way may still count.
  document.addEventListener("input", ({ target }) => {
    const form = /** @type {HTMLElement} */ (target).closest("form");
    if (form) forgetSubmissionOf(form);
    const submission = submissions.get(form);
    if (submission && isBannerShown(noAnswer)) showBanner(dropped);
    submission?.end("dropped");
  });
  addEventListener("online", retryNow);
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    for (const submission of submissions.values()) submission.end("dropped");
    resumeStoredSubmissions();
  });
  resumeStoredSubmissions();
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (submissions.has(form)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (form.hasAttribute("hx-post")) {
    // The form may be too new for htmx to know it. Until htmx has loaded, the browser sends it.
    if ("htmx" in window) htmx.process(form);
    new Submission(
      form,
      /** @type {HTMLButtonElement} */ (event.submitter ?? find("button", form)),
    );
  }
}

/** @param {Event} event */
function configureRequest(event) {
  const request = /** @type {CustomEvent} */ (event).detail;
  const { elt: form, headers } = request;
  const submission = submissions.get(form);
  if (!submission) return;
  Object.assign(headers, LANGUAGE_HEADER);
  // The chat's outbox stores its own lines.
  if (submission.attempts === 0 && !form.closest(".outbox"))
    storeSubmission(submission.id, form, submission.button);
  const socketBringsIt = form.matches(".move") && document.querySelector("[data-connection=open]");
  if (submission.attempts++ === 0 && socketBringsIt) headers.Prefer = "return=minimal";
  request.timeout = Math.max(request.timeout, timeout.milliseconds);
  const sentAt = performance.now();
  const onResponse = (/** @type {CustomEvent} */ { detail }) => {
    timeout.adjust(sentAt);
    submission.onResponse(detail.xhr);
  };
  // The listener is on the form itself, which may have left the page when the answer comes.
  form.addEventListener("htmx:afterRequest", onResponse, { once: true });
}

/** Call this when the socket or a poll may have replaced a form that was submitted. */
export function endOutdatedSubmissions() {
  for (const submission of submissions.values())
    if (!submission.form.isConnected) submission.outliveForm();
}

export function retryNow() {
  for (const submission of submissions.values()) if (submission.retryTimer) submission.retry();
}

export function isSubmitting() {
  return submissions.size > 0;
}

/** @param {Element} form */
export function outcomeOf(form) {
  return submissions.get(form)?.outcome;
}
