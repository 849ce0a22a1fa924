// What was typed or ticked outlives a reload, Back, a switch of theme and an upgrade of the server.
const FIELDS = "input:is([type=text], [type=checkbox], [type=radio]), select";
const fields = (form) => [...form.querySelectorAll(FIELDS)].filter(({ name }) => name && name !== "builtin");
const nameOf = (form) => `draft ${form.action} ${form.closest("main")?.className.includes("sheet") ? location.pathname : ""}`;
// A draft is for one step of one game.
const stepOf = (form) => ["game", "turn", "side"].map((name) => form.querySelector(`[type=hidden][name=${name}]`)?.value).join();
const isBox = (field) => field.type === "checkbox" || field.type === "radio";

function save(form) {
  if (form?.method !== "post") return;
  const values = fields(form).map((field) => (isBox(field) ? field.checked : field.value));
  remember(nameOf(form), JSON.stringify({ step: stepOf(form), values }));
}

function restore(form) {
  const draft = JSON.parse(remember(nameOf(form)) || "null");
  if (draft?.step !== stepOf(form) || draft.values.length !== fields(form).length) return;
  fields(form).forEach((field, place) => (field[isBox(field) ? "checked" : "value"] = draft.values[place]));
  say("table:restored", null, form);
}

const restoreIn = (selector) => document.querySelectorAll(`${selector} form[method=post]`).forEach(restore);

document.addEventListener("input", ({ target }) => save(target.form));
document.addEventListener("table:ticked", ({ target }) => save(target));
document.addEventListener("table:done", ({ detail: form }) => remember(nameOf(form), ""));
document.addEventListener("table:swapped", ({ detail }) => detail.forEach((id) => restoreIn(`#${id}`)));
// After the other scripts, which listen for it. A seat link in the address is newer than any draft.
if (!location.pathname.endsWith("/seat") || !document.querySelector("[name=link]")?.value) {
  queueMicrotask(() => restoreIn("body"));
}

// After Back the browser has kept a chosen file, but has closed the section that shows it.
addEventListener("pageshow", () => setTimeout(() => {
  const box = document.querySelector("details [type=file]");
  if (box?.files.length) box.closest("details").open = true;
}));
