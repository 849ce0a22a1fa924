// Keeps the page current: by a socket, which is watched for silence, or else by polling.
import { clearMessage } from "../page/message.js";
import { find, Part } from "../page/part.js";
import { callInView } from "../table/call.js";
import { ask } from "./ask.js";
import { forgetRevisions, oldestRevision, swapIn } from "./fragments.js";
import { isGated } from "./gate.js";
import { loadHtmx } from "./htmx.js";
import { Patience } from "./patience.js";
import { endOutdatedPresses, isPressing, sendAgainNow } from "./presses.js";

// In milliseconds. The server sends a heartbeat every 15 seconds.
const [SILENCE, POLL, LONGEST_PAUSE, ENDED] = [35_000, 3000, 5000, 10_000];
// The server refuses a socket with 4000 plus an HTTP status.
const [REFUSED, GONE, TOO_MANY] = [4000, 4404, 4429];

export class RoomLink extends Part {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Element | undefined} */
  #callReported;
  #isRefused = false;
  #failures = 0;
  #heardAt = 0;
  #polledAt = 0;
  #pollPatience = new Patience(2 * POLL);
  #wasUnanswered = false;
  #downSince = 0;
  #words = "";

  async start() {
    await loadHtmx();
    this.#polledAt = performance.now();
    this.#connect();
    this.#tick(Date.now());
    this.on(window, "online", () => this.#connect());
    this.on(document, "visibilitychange", () => document.hidden || this.#connect());
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #connect() {
    if (this.#isRefused) return;
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#heardAt = performance.now();
    this.#callReported = undefined;
    this.#socket = new WebSocket(location.origin.replace("http", "ws") + this.data("address"));
    this.#socket.onopen = forgetRevisions;
    this.#socket.onmessage = ({ data }) => {
      this.#heardAt = this.#polledAt = performance.now();
      this.#failures = 0;
      this.#wasUnanswered = false;
      this.#receive(data, "open");
    };
    this.#socket.onclose = ({ code, reason }) => {
      this.#failures++;
      this.#isRefused = code >= REFUSED;
      if (code === TOO_MANY) find(".polling", this).textContent = reason;
      if (code === GONE) this.#reload();
      if (this.data("connection") !== "polling") this.#show("down");
    };
  }

  /** @param {number} lastTick by the wall clock, which alone runs on while a device sleeps */
  #tick(lastTick) {
    const now = Date.now();
    this.later(1000, () => this.#tick(now));
    const hasSlept = !document.hidden && now - lastTick > LONGEST_PAUSE;
    const isClosed = this.#socket?.readyState === WebSocket.CLOSED;
    const patience = isClosed ? Math.min(250 * 2 ** this.#failures, LONGEST_PAUSE) : SILENCE;
    if (hasSlept || performance.now() - this.#heardAt > patience) this.#connect();
    if (this.#isOpen) this.#reportCall();
    // An open socket outlives a login, so only a poll can tell that the gate has opened again.
    const needsPoll = !this.#isOpen || isGated();
    // At most two polls are under way, so that they leave the browser a connection for a press.
    const pause = this.#pollPatience.milliseconds / 2;
    if (needsPoll && performance.now() - this.#polledAt >= pause) this.#poll();
  }

  async #poll() {
    this.#polledAt = performance.now();
    const revision = oldestRevision();
    const address = `${this.data("address")}&revision=${revision}${callInView() ? "&seen=1" : ""}`;
    const answer = await ask(address, { headers: { "HX-Request": "true" } }, this.#pollPatience);
    if (this.#isOpen) return;
    if (["no-room", "page-outdated"].includes(answer?.refusal ?? "")) return this.#reload();
    const isBack = answer && this.#wasUnanswered;
    this.#wasUnanswered = !answer;
    if (!answer || answer.refusal) return this.#show("down");
    // What stopped the polls stopped the socket too, so it gets a try before it is blamed.
    if (isBack && !this.#isRefused) return this.#connect();
    if (Number(answer.headers.get("Revision")) < revision) forgetRevisions();
    this.#receive(answer.html, "polling");
  }

  /** @param {string} html @param {"open" | "polling"} connection */
  #receive(html, connection) {
    swapIn(html);
    endOutdatedPresses();
    this.#reportCall();
    if (connection === this.data("connection")) return;
    this.#show(connection);
    clearMessage(document.body.dataset.outOfReach);
    sendAgainNow();
  }

  /** Tells the server that the player has seen the call, so that it sends no Web Push. */
  #reportCall() {
    const call = callInView();
    if (call && call !== this.#callReported && this.#isOpen) this.#socket?.send("seen");
    this.#callReported = call;
  }

  /** @param {"open" | "polling" | "down"} connection */
  #show(connection) {
    if (connection !== this.data("connection")) this.#downSince = performance.now();
    this.dataset.connection = connection;
    const isLongDown = connection === "down" && performance.now() - this.#downSince >= ENDED;
    const hasEnded = isLongDown && this.hasAttribute("data-ended");
    document.body.classList.toggle("link-ended", hasEnded);
    const words = connection !== "down" || isGated() ? "" : this.data(hasEnded ? "ended" : "down");
    if (words !== this.#words) find("#connection", this).textContent = words;
    this.#words = words;
  }

  /** The room is gone, or the page is of an earlier version. A press gets its answer first. */
  #reload() {
    if (isPressing()) this.later(1000, () => this.#reload());
    else location.reload();
  }
}
