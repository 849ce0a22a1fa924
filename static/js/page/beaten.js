// The start page marks a computer opponent as beaten, but not before the player has watched the
// reveal that won the match.
import { Component } from "../lib/component.js";
import { browserStorage, revealKeys, tabStorage } from "../lib/storage.js";

export class BeatenMark extends Component {
  start() {
    const { played, dismissed } = revealKeys(this.data("room"));
    const watched = [tabStorage.get(played), browserStorage.get(dismissed)];
    this.classList.toggle(
      "shown",
      watched.some((key) => key.startsWith(this.data("reveal"))),
    );
  }
}
