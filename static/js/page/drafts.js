// What was typed or ticked outlives a reload and Back.
import { tabMemory } from "./memory.js";
import { findAll, Part } from "./part.js";

const KINDS = ":is([type=text], [type=checkbox], [type=radio], select)[name]";
// The spend follows from the ticks, and the other box comes and goes with a refusal.
const FIELDS = `${KINDS}:not([name=spend], [name=builtin])`;

/** Put one in a form to keep that form's draft. */
export class KeptDraft extends Part {
  start() {
    const form = /** @type {HTMLFormElement} */ (this.closest("form"));
    /** @type {HTMLInputElement[]} */
    const fields = findAll(FIELDS, form);
    const sent = new FormData(form);
    const step = ["game", "turn", "side"].map((name) => sent.get(name));
    // After a backup is restored, the same step can have other cards.
    const cards = fields.flatMap(({ name, value }) => (name === "card" ? value : []));
    const purpose = { step: step.join(), cards: cards.join() };

    const draft = JSON.parse(tabMemory.get(nameOf(form)) || "{}");
    const fits = draft.step === purpose.step && draft.cards === purpose.cards;
    if (fits && draft.values.length === fields.length) {
      for (const [place, field] of fields.entries()) {
        Object.assign(field, { [stateOf(field)]: draft.values[place] });
      }
    }
    this.on(form, "input", () => {
      const values = fields.map((field) => field[stateOf(field)]);
      tabMemory.set(nameOf(form), JSON.stringify({ ...purpose, values }));
    });
  }
}

/**
 * A form that keeps no draft leaves alone that of another with the same action, like the chat box.
 * @param {HTMLFormElement} form
 */
export function forgetDraft(form) {
  if (form.querySelector("kept-draft")) tabMemory.set(nameOf(form), "");
}

/** @param {HTMLInputElement} field */
function stateOf(field) {
  return field.type === "checkbox" || field.type === "radio" ? "checked" : "value";
}

/** Each report on a deck file has its own copy of the start form. @param {HTMLFormElement} form */
function nameOf(form) {
  return `draft ${form.action} ${form.closest("main.sheet") ? location.pathname : ""}`;
}
