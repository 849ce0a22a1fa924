// A list of games has no socket, so it is fetched again whenever the player comes back to it.

import { Component, find, findAll } from "../lib/component.js";
import { preserveFocus } from "../lib/focus.js";
import { request } from "../network/request.js";
import { isSubmitting } from "../network/submissions.js";

const RETRY_DELAY = 3000;
const MORE_GAMES = ".listed > details";
const INVITE = ".new-room [value=friend]";

export class GameList extends Component {
  #shown = "";
  #isAsking = false;
  #retryTimer = 0;

  start() {
    this.#shown = summaryOf(this);
    this.on(document, "visibilitychange", () => this.#renew());
    this.on(window, "focus", () => this.#renew());
    this.on(window, "online", () => this.#renew());
    this.on(window, "pageshow", ({ persisted }) => persisted && this.#renew());
  }

  async #renew() {
    if (document.hidden || this.#isAsking) return;
    clearTimeout(this.#retryTimer);
    this.#isAsking = true;
    const answer = await request(this.data("address"));
    this.#isAsking = false;
    // A phone that has just woken may have no network yet. A submission needs its form to stay.
    if (answer && !answer.refusal && !isSubmitting()) this.#show(answer.page());
    else this.#retryTimer = this.later(RETRY_DELAY, () => this.#renew());
  }

  /** @param {Document} page */
  #show(page) {
    const list = find("game-list", page);
    const summary = summaryOf(list);
    if (summary === this.#shown) return;
    this.#shown = summary;
    const isUnfolded = this.querySelector(`${MORE_GAMES}[open]`) !== null;
    list.querySelector(MORE_GAMES)?.toggleAttribute("open", isUnfolded);
    preserveFocus(() => this.replaceChildren(...list.childNodes));
    // Invite is the start page's main button only while there is no friend to play again.
    const invite = page.querySelector(INVITE);
    if (invite) find(INVITE).className = invite.className;
  }
}

/**
 * What a list says and what its forms would send, without the parts that differ at every request.
 * @param {HTMLElement} list
 */
function summaryOf(list) {
  const copy = new DOMParser().parseFromString(list.innerHTML, "text/html").body;
  for (const element of findAll("[name=press], time", copy)) {
    element.replaceWith(element.getAttribute("datetime") ?? "");
  }
  return copy.innerHTML;
}
