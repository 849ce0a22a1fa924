// The chat: its box, with the lines that wait to be sent, and its log.
import { loadHtmx } from "../link/htmx.js";
import { newId, outcomeOf } from "../link/presses.js";
import { browserMemory } from "../page/memory.js";
import { find, findAll, isShown, Part } from "../page/part.js";
import { copyOfWords } from "../page/words.js";
import { readOut } from "./attention.js";

const OUTBOX = `outbox ${location.pathname}`;
const SECONDS_AT_THE_TABLE = 10;
const READ = `read ${location.pathname}`;
const SHOWN = `shown ${location.pathname}`;

/** An entered line leaves the box at once, and waits in the outbox as a form of its own. */
export class ChatBox extends Part {
  start() {
    showChat();
    for (const line of JSON.parse(browserMemory.get(OUTBOX) || "[]")) this.#add(line);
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
    // The second of two taps on Send finds the box empty, which is no fault.
    this.on(this.#box, "invalid", (event) => event.preventDefault());
  }

  stop() {
    // The seat was freed, and the next guest must not get what was written to the last one.
    browserMemory.set(OUTBOX, "");
    showChat();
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

  /** @param {{text: string, press: string}} line */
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

  /** Lines go one at a time, to keep their order. One that the log shows has arrived. */
  async sendNext() {
    if (!this.isConnected) return;
    for (const form of this.#waiting) {
      const logged = `chat-log [data-press="${CSS.escape(lineOf(form).press)}"]`;
      if (document.querySelector(logged)) form.parentElement?.remove();
    }
    browserMemory.set(OUTBOX, JSON.stringify(this.#waiting.map(lineOf)));
    await loadHtmx();
    const [form] = this.#waiting;
    if (!form || !this.isConnected || outcomeOf(form)) return;
    htmx.process(form);
    find("button", form).click();
    const outcome = await outcomeOf(form);
    if (outcome === "done") form.parentElement?.remove();
    if (outcome === "refused") {
      const lines = [...this.#waiting.map((one) => lineOf(one).text), this.#box.value];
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

function showChat() {
  const hidden = !document.querySelector("chat-box");
  for (const part of findAll("#talk, .to-chat")) part.hidden = hidden;
}

// Each new line replaces the whole log, so these outlive its element.
/** The top line of a reader who has scrolled up. @type {{number?: string, top: number} | undefined} */
let place;
/** @type {string | undefined} */
let lastReadOut;

export class ChatLog extends Part {
  #watcher = new IntersectionObserver(() => this.#markUnread(), { threshold: [0, 0.5, 1] });

  start() {
    const [news] = findAll(".theirs:last-child", this);
    const name = this.#latest;
    if (news && lastReadOut !== undefined && name !== lastReadOut) readOut([news]);
    lastReadOut = name;
    find("#latest-line").replaceChildren(...(news ? copyOfWords(news) : []));
    this.#showAtTheTable(SECONDS_AT_THE_TABLE);
    this.#returnToPlace();
    this.#watcher.observe(this);
    this.on(this, "scroll", () => this.#notePlace());
    this.on(document, "visibilitychange", () => this.#markUnread());
    this.on(window, "storage", () => this.#markUnread());
    document.querySelector("chat-box")?.sendNext();
  }

  stop() {
    this.#watcher.disconnect();
    find("#latest-line").hidden = true;
  }

  /** Names the last line, if it is the friend's. A number alone can repeat after a restore. */
  get #latest() {
    const [line] = findAll(".theirs:last-child", this);
    return line ? `${line.dataset.number} ${find(".said", line).textContent}` : "";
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
    if (seconds === 0) browserMemory.set(SHOWN, this.#latest);
    line.hidden = [browserMemory.get(READ), browserMemory.get(SHOWN), ""].includes(this.#latest);
    if (line.hidden) return;
    const canBeSeen = () => isShown(line) && !document.hidden;
    this.later(1000, () => this.#showAtTheTable(canBeSeen() ? seconds - 1 : seconds));
  }

  #markUnread() {
    if (this.#isInView && this.#latest) browserMemory.set(READ, this.#latest);
    find(".unread").hidden = [browserMemory.get(READ), ""].includes(this.#latest);
  }

  /** @param {Element} line */
  #topOf(line) {
    return line.getBoundingClientRect().top - this.getBoundingClientRect().top;
  }

  #notePlace() {
    const line = findAll("[data-number]", this).find((one) => this.#topOf(one) >= 0);
    // The log is laid out from its end, so scrolling up makes scrollTop negative.
    const hasScrolledUp = line && this.scrollTop < -4;
    place = hasScrolledUp ? { number: line.dataset.number, top: this.#topOf(line) } : undefined;
  }

  #returnToPlace() {
    const line = this.querySelector(`[data-number="${place?.number}"]`) ?? this.querySelector("li");
    if (place && line) this.scrollTop += this.#topOf(line) - place.top;
  }
}
