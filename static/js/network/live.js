// Keeps the page current: by a socket, which is watched for silence, or else by polling.
import { clearBanner } from "../lib/banner.js";
import { Component, find } from "../lib/component.js";
import { forgetRevisions, oldestRevision, swapIn } from "./fragments.js";
import { loadHtmx } from "./htmx.js";
import { AdaptiveTimeout, isGated, request } from "./request.js";
import { endOutdatedSubmissions, isSubmitting, retryNow } from "./submissions.js";

// In milliseconds. The server sends a heartbeat every 15 seconds.
const [SILENCE, POLL, LONGEST_PAUSE, ENDED] = [35_000, 3000, 5000, 10_000];
// The server refuses a socket with 4000 plus an HTTP status.
const [REFUSED, GONE, TOO_MANY] = [4000, 4404, 4429];

export class RoomLink extends Component {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Element | undefined} */
  #reportedAction;
  #isRefused = false;
  #failures = 0;
  #lastMessageAt = 0;
  #polledAt = 0;
  #pollTimeout = new AdaptiveTimeout(2 * POLL);
  #wasUnanswered = false;
  #downSince = 0;
  #statusText = "";

  async start() {
    await loadHtmx();
    this.#polledAt = performance.now();
    this.#connect();
    this.#check(Date.now());
    this.on(window, "online", () => this.#connect());
    this.on(document, "visibilitychange", () => document.hidden || this.#connect());
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #connect() {
    if (this.#isRefused) return;
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#lastMessageAt = performance.now();
    this.#reportedAction = undefined;
    this.#socket = new WebSocket(location.origin.replace("http", "ws") + this.data("address"));
    this.#socket.onopen = forgetRevisions;
    this.#socket.onmessage = ({ data }) => {
      this.#lastMessageAt = this.#polledAt = performance.now();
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

  /** @param {number} lastCheck by the wall clock, which alone runs on while a device sleeps */
  #check(lastCheck) {
    const now = Date.now();
    this.later(1000, () => this.#check(now));
    const hasSlept = !document.hidden && now - lastCheck > LONGEST_PAUSE;
    const isClosed = this.#socket?.readyState === WebSocket.CLOSED;
    const timeout = isClosed ? Math.min(250 * 2 ** this.#failures, LONGEST_PAUSE) : SILENCE;
    if (hasSlept || performance.now() - this.#lastMessageAt > timeout) this.#connect();
    if (this.#isOpen) this.#reportSeen();
    // An open socket outlives a login, so only a poll can tell that the gate has opened again.
    const needsPoll = !this.#isOpen || isGated();
    // At most two polls are under way, so that they leave the browser a connection for a submission.
    const pause = this.#pollTimeout.milliseconds / 2;
    if (needsPoll && performance.now() - this.#polledAt >= pause) this.#poll();
  }

  async #poll() {
    this.#polledAt = performance.now();
    const revision = oldestRevision();
    const address = `${this.data("address")}&revision=${revision}${pendingActionInView() ? "&seen=1" : ""}`;
    const answer = await request(address, { headers: { "HX-Request": "true" } }, this.#pollTimeout);
    if (this.#isOpen) return;
    if (["no-room", "page-outdated"].includes(answer?.refusal ?? "")) return this.#reload();
    const isBack = answer && this.#wasUnanswered;
    this.#wasUnanswered = !answer;
    if (!answer || answer.refusal) return this.#show("down");
    // The outage that stopped the polls stopped the socket too, so try the socket again first.
    if (isBack && !this.#isRefused) return this.#connect();
    if (Number(answer.headers.get("Revision")) < revision) forgetRevisions();
    this.#receive(answer.html, "polling");
  }

  /** @param {string} html @param {"open" | "polling"} connection */
  #receive(html, connection) {
    swapIn(html);
    endOutdatedSubmissions();
    this.#reportSeen();
    if (connection === this.data("connection")) return;
    this.#show(connection);
    clearBanner(document.body.dataset.outOfReach);
    retryNow();
  }

  /** Tells the server that the player has seen the pending action, so that it sends no Web Push. */
  #reportSeen() {
    const pending = pendingActionInView();
    if (pending && pending !== this.#reportedAction && this.#isOpen) this.#socket?.send("seen");
    this.#reportedAction = pending;
  }

  /** @param {"open" | "polling" | "down"} connection */
  #show(connection) {
    if (connection !== this.data("connection")) this.#downSince = performance.now();
    this.dataset.connection = connection;
    const isLongDown = connection === "down" && performance.now() - this.#downSince >= ENDED;
    const hasEnded = isLongDown && this.hasAttribute("data-ended");
    document.body.classList.toggle("link-ended", hasEnded);
    const statusText =
      connection !== "down" || isGated() ? "" : this.data(hasEnded ? "ended" : "down");
    if (statusText !== this.#statusText) find("#connection", this).textContent = statusText;
    this.#statusText = statusText;
  }

  /** The room is gone, or the page is of an earlier version. A submission gets its answer first. */
  #reload() {
    if (isSubmitting()) this.later(1000, () => this.#reload());
    else location.reload();
  }
}

/** The pending action, if a player is looking at it. Its element may not have started yet. */
function pendingActionInView() {
  const pending = document.querySelector("pending-action");
  return pending?.isInView ? pending : undefined;
}
