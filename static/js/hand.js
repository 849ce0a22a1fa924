// Ticking cards. The limits and forces come from the server, which checks every move again.
function count(form) {
  const ticked = [...form.querySelectorAll("[name=card]:checked")];
  const tally = form.querySelector("output");
  if (form.matches(".exchange")) {
    form.querySelector(".count").textContent = ticked.length;
  } else {
    const force = ticked.reduce((sum, { dataset }) => sum + Number(dataset.force), 0);
    tally.querySelector("b").textContent = force + Number(tally.dataset.bonus);
    tally.querySelector("span")?.replaceChildren(force);
  }
  document.dispatchEvent(new Event("table:ticked"));
}

document.addEventListener("change", ({ target }) => {
  if (target.name !== "card") return;
  const ticked = [...target.form.querySelectorAll("[name=card]:checked")];
  const { most, tooMany } = target.closest(".hand").dataset;
  const refused = ticked.length > Number(most);
  document.getElementById("notice").textContent = refused ? tooMany : "";
  if (refused) target.checked = false;
  for (const other of ticked) {
    const sameType = other.dataset.type && other.dataset.type === target.dataset.type;
    if (sameType && other !== target) other.checked = false;
  }
  count(target.form);
});

function tick(form, chosen) {
  for (const box of form.querySelectorAll("[name=card]")) box.checked = chosen(box);
  count(form);
  form.querySelector(".go").focus();
}

document.addEventListener("click", (event) => {
  const form = document.querySelector("form.move");
  const pressed = form && event.target.closest("button.spares, a.ask, a[data-ticks]");
  if (pressed?.matches(".spares")) {
    tick(form, (box) => "spare" in box.dataset);
  } else if (pressed?.matches(".ask")) {
    pressed.search = new URLSearchParams(new FormData(form).getAll("card").map((id) => ["card", id]));
  } else if (pressed) {
    event.preventDefault();
    pressed.closest("dialog").close();
    tick(form, (box) => new URLSearchParams(pressed.search).getAll("card").includes(box.value));
  }
});

// Going Back, a browser restores ticks without an event.
addEventListener("pageshow", () => document.querySelectorAll("form.move").forEach(count));
