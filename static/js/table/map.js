// The one map of a table. It is told a scene, and within a scene it only adds pieces and moves them.
import { Component, find, findAll } from "../lib/component.js";

/** @typedef {Element & {dataset: DOMStringMap}} Scene as templates/macros/map.html writes one */

export class BattleMap extends Component {
  /**
   * @param {Scene | null} scene
   * @param {string} stage one of css/troops.css, or nothing for troops that are drawn up
   */
  show(scene, stage = "") {
    if (!scene) return;
    const { name, frame = "", label = "" } = scene.dataset;
    const troops = find(".troops", this);
    if (name !== this.dataset.name) {
      this.dataset.name = name;
      this.setAttribute("aria-label", label);
      for (const layer of findAll("svg", this)) layer.setAttribute("viewBox", frame);
      troops.replaceChildren();
    } else if (!stage && this.dataset.stage) {
      // The same phase again, in another game: the troops start afresh.
      troops.replaceChildren();
    }
    // A scene lists its pieces from the lowest up. Those for the fight wait until it has begun.
    const pieces = (stage ? scene.dataset.fight : scene.dataset.pieces)?.split(" ") ?? [];
    for (const [index, piece] of pieces.entries()) {
      const existing = troops.children[index];
      if (existing?.getAttribute("href") !== `#${piece}`)
        troops.insertBefore(draw(piece), existing ?? null);
    }
    while (troops.children[pieces.length]) troops.lastElementChild?.remove();
    if (stage !== this.data("stage")) this.dataset.stage = stage;
  }
}

/** The first word of a piece's id is its role. @param {string} piece */
function draw(piece) {
  const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
  use.setAttribute("href", `#${piece}`);
  use.setAttribute("class", `m-${piece.split("-")[0]}`);
  return use;
}
