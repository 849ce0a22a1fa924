// The chat: its box, with the lines that wait to be sent, and its log.

import { Component, find, findAll, isShown } from "../lib/component.js";
import { browserStorage } from "../lib/storage.js";
import { loadHtmx } from "../network/htmx.js";
import { newId, outcomeOf } from "../network/submissions.js";
import { readOut } from "./announcer.js";
import { cue } from "./sound.js";

const OUTBOX = `outbox ${location.pathname}`;
const SECONDS_AT_THE_TABLE = 10;
const READ = `read ${location.pathname}`;
const SHOWN = `shown ${location.pathname}`;

/** An entered line leaves the box at once, and waits in the outbox as a form of its own. */
export class ChatBox extends Component {
  start() {
    showOrHideChatPanel();
    for (const line of JSON.parse(browserStorage.get(OUTBOX) || "[]")) this.#add(line);
    this.on(find(".say", this), "submit", (event) => {
      event.preventDefault();
      this.#add({ text: this.#box.value, press: newId() });
      this.#fill("");
    });
    this.on(find(".to-chat"), "click", (event) => {
      // Following the link would take the focus away again.
      event.preventDefault();
      find("#talk").scrollIntoView({ block: "nearest" });
      this.#box.focus();
    });
    // The second of two taps on Send finds the box empty, which is not an error.
    this.on(this.#box, "invalid", (event) => event.preventDefault());
  }

  stop() {
    // The box leaves when the seat is freed, and the next guest must not get what was written to the last guest.
    browserStorage.set(OUTBOX, "");
    showOrHideChatPanel();
  }

  /** @returns {HTMLInputElement} */
  get #box() {
    return find(".say [name=text]", this);
  }

  /** @returns {HTMLFormElement[]} */
  get #waiting() {
    return findAll(".outbox form", this);
  }

  /** @param {string} text */
  #fill(text) {
    this.#box.value = text;
    this.#box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {{text: string, press: string}} line `press` is the id of its submission */
  #add({ text, press }) {
    /** @type {HTMLTemplateElement} */
    const template = find("template", this);
    const item = document.importNode(template.content, true);
    find("bdi", item).textContent = text;
    find("[name=text]", item).setAttribute("value", text);
    // A line keeps its id over a reload, so that it counts once however often it is sent.
    find("[name=press]", item).dataset.kept = press;
    find(".outbox", this).append(item);
    this.sendNext();
  }

  /** Messages go one at a time, to keep their order. One that the log shows has arrived. */
  async sendNext() {
    if (!this.isConnected) return;
    for (const form of this.#waiting) {
      const logged = `chat-log [data-press="${CSS.escape(lineOf(form).press)}"]`;
      if (document.querySelector(logged)) form.parentElement?.remove();
    }
    browserStorage.set(OUTBOX, JSON.stringify(this.#waiting.map(lineOf)));
    await loadHtmx();
    const [form] = this.#waiting;
    if (!form || !this.isConnected || outcomeOf(form)) return;
    find("button", form).click();
    const outcome = await outcomeOf(form);
    if (outcome === "done") form.parentElement?.remove();
    if (outcome === "refused") {
      const lines = [...this.#waiting.map((item) => lineOf(item).text), this.#box.value];
      this.#fill(lines.join(" ").trim());
      find(".outbox", this).replaceChildren();
    }
    if (outcome) this.sendNext();
  }
}

/** @param {HTMLFormElement} form */
function lineOf(form) {
  const text = String(new FormData(form).get("text"));
  return { text, press: find("[name=press]", form).dataset.kept ?? "" };
}

function showOrHideChatPanel() {
  const hidden = !document.querySelector("chat-box");
  for (const element of findAll("#talk, .to-chat")) element.hidden = hidden;
}

// Each new line replaces the whole log, so these outlive its element.
/** The top line of a reader who has scrolled up. @type {{number?: string, top: number} | undefined} */
let scrollAnchor;
/** The names of the friend's lines that the player has been told of. @type {string[]} */
let told = [];

export class ChatLog extends Component {
  #observer = new IntersectionObserver(() => this.#markUnread(), { threshold: [0, 0.5, 1] });
  /** Names the last line that is shown, if it is the friend's. */
  #latest = "";
  #timer = 0;

  start() {
    this.#restoreScroll();
    this.#observer.observe(this);
    this.on(this, "scroll", () => this.#saveScroll());
    this.on(document, "visibilitychange", () => this.#markUnread());
    this.on(window, "storage", () => this.#markUnread());
    document.querySelector("chat-box")?.sendNext();
  }

  stop() {
    this.#observer.disconnect();
    find("#latest-line").hidden = true;
  }

  /**
   * Tells the player of the friend's new lines. A reaction gives its reveal away, so the reaction
   * waits until that reveal has played here. The table calls this after every change.
   * @param {boolean} isTurning whether the last reveal is still playing @param {boolean} silently
   */
  showNews(isTurning, silently) {
    const reveals = document.querySelector("[data-seen]")?.getAttribute("data-seen")?.split("-")[1];
    const played = Number(reveals ?? 0) - Number(isTurning);
    for (const line of findAll("[data-answers]", this))
      line.hidden = Number(line.dataset.answers) > played;

    const theirs = findAll(".theirs:not([hidden])", this);
    const news = silently ? [] : theirs.filter((line) => !told.includes(nameOf(line)));
    told = theirs.map(nameOf);
    if (news.length) readOut(news);
    if (news.some((line) => line.querySelector(".reaction"))) cue("reaction");

    const last = findAll("[data-number]:not([hidden])", this).pop();
    const newest = last?.matches(".theirs") ? last : undefined;
    const name = newest ? nameOf(newest) : "";
    if (name === this.#latest) return;
    this.#latest = name;
    find("#latest-line").replaceChildren(...(newest?.cloneNode(true).childNodes ?? []));
    this.#showAtTheTable(SECONDS_AT_THE_TABLE);
    // The observer reports at once whether the log is in view, which spares a layout here.
    this.#observer.unobserve(this);
    this.#observer.observe(this);
  }

  get #isInView() {
    const { top, height } = this.getBoundingClientRect();
    return top + height / 2 > 0 && top + height / 2 < innerHeight && !document.hidden;
  }

  /**
   * On a phone the log is below the table, so an unread line also lies on the table for a while.
   * @param {number} seconds which count only while the line can be seen
   */
  #showAtTheTable(seconds) {
    const line = find("#latest-line");
    clearTimeout(this.#timer);
    if (seconds === 0) browserStorage.set(SHOWN, this.#latest);
    line.hidden = [browserStorage.get(READ), browserStorage.get(SHOWN), ""].includes(this.#latest);
    if (line.hidden) return;
    const canBeSeen = () => isShown(line) && !document.hidden;
    this.#timer = this.later(1000, () => this.#showAtTheTable(canBeSeen() ? seconds - 1 : seconds));
  }

  #markUnread() {
    if (this.#isInView && this.#latest) browserStorage.set(READ, this.#latest);
    find(".unread").hidden = [browserStorage.get(READ), ""].includes(this.#latest);
  }

  /** @param {Element} line */
  #topOf(line) {
    return line.getBoundingClientRect().top - this.getBoundingClientRect().top;
  }

  #saveScroll() {
    const line = findAll("[data-number]", this).find((item) => this.#topOf(item) >= 0);
    // The log is laid out from its end, so scrolling up makes scrollTop negative.
    const hasScrolledUp = line && this.scrollTop < -4;
    scrollAnchor = hasScrolledUp
      ? { number: line.dataset.number, top: this.#topOf(line) }
      : undefined;
  }

  #restoreScroll() {
    const line =
      this.querySelector(`[data-number="${scrollAnchor?.number}"]`) ?? this.querySelector("li");
    if (scrollAnchor && line) this.scrollTop += this.#topOf(line) - scrollAnchor.top;
  }
}

/** A number alone can repeat after a restore. @param {HTMLElement} line */
function nameOf(line) {
  return `${line.dataset.number} ${line.querySelector("bdi.said")?.textContent ?? ""}`;
}

/** Marks the reactions that have been sent, since on a phone the chat is out of view. */
export class ReactionButtons extends Component {
  start() {
    const form = /** @type {HTMLFormElement} */ (this.closest("form"));
    this.on(form, "submit", async ({ submitter }) => {
      if ((await outcomeOf(form)) === "done") submitter?.setAttribute("aria-pressed", "true");
    });
  }
}
