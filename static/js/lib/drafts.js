// Saves what was typed or selected in a form, and restores it after a reload or Back.

import { Component, findAll } from "./component.js";
import { tabStorage } from "./storage.js";

const KINDS = ":is([type=text], [type=checkbox], [type=radio], select)[name]";
// The spend follows from the selected cards, and the `builtin` checkbox appears only after an error.
const FIELDS = `${KINDS}:not([name=spend], [name=builtin])`;

/** Put one in a form to keep that form's draft. */
export class KeptDraft extends Component {
  start() {
    const form = /** @type {HTMLFormElement} */ (this.closest("form"));
    /** @type {HTMLInputElement[]} */
    const fields = findAll(FIELDS, form);
    const sent = new FormData(form);
    const step = ["game", "turn", "side"].map((name) => sent.get(name));
    // After a backup is restored, the same step can have other cards.
    const cards = fields.flatMap(({ name, value }) => (name === "card" ? value : []));
    const context = { step: step.join(), cards: cards.join() };

    const draft = JSON.parse(tabStorage.get(storageKey(form)) || "{}");
    const fits = draft.step === context.step && draft.cards === context.cards;
    if (fits && draft.values.length === fields.length) {
      for (const [index, field] of fields.entries()) {
        Object.assign(field, { [stateOf(field)]: draft.values[index] });
      }
    }
    this.on(form, "input", () => {
      const values = fields.map((field) => field[stateOf(field)]);
      tabStorage.set(storageKey(form), JSON.stringify({ ...context, values }));
    });
  }
}

/**
 * A form that keeps no draft leaves alone that of another with the same action, like the chat box.
 * @param {HTMLFormElement} form
 */
export function forgetDraft(form) {
  if (form.querySelector("kept-draft")) tabStorage.set(storageKey(form), "");
}

/** @param {HTMLInputElement} field */
function stateOf(field) {
  return field.type === "checkbox" || field.type === "radio" ? "checked" : "value";
}

/** Each report on a deck file has its own copy of the start form. @param {HTMLFormElement} form */
function storageKey(form) {
  return `draft ${form.action} ${form.closest("main.sheet") ? location.pathname : ""}`;
}
