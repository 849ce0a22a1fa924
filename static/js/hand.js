// Ticking cards. The limits and forces come from the server, which checks every move again.
function count(form) {
  const ticked = [...form.querySelectorAll("[name=card]:checked")];
  if (form.matches(".exchange")) {
    form.querySelector(".count")?.replaceChildren(ticked.length);
    form.classList.toggle("keeping", !ticked.length);
  } else {
    const force = ticked.reduce((sum, { dataset }) => sum + Number(dataset.force), 0);
    const [tally, name] = [form.querySelector("output"), form.querySelector("[data-weaker]")];
    const { suggested, same, weaker, stronger, empty } = name?.dataset ?? {};
    tally.querySelector("b").textContent = force + Number(tally.dataset.bonus);
    tally.querySelector("span")?.replaceChildren(force);
    name?.replaceChildren(!force ? empty : force < suggested ? weaker : force > suggested ? stronger : same);
  }
  say("table:ticked", null, form);
}

document.addEventListener("change", ({ target }) => {
  if (target.name !== "card") return;
  const ticked = [...target.form.querySelectorAll("[name=card]:checked")];
  const { most, tooMany } = target.closest(".hand").dataset;
  const refused = ticked.length > Number(most);
  const notice = document.getElementById("notice");
  // That a press must be made again stays true, whatever is ticked.
  if (refused || notice.textContent !== document.body.dataset.dropped) notice.textContent = refused ? tooMany : "";
  if (refused) target.checked = false;
  for (const other of ticked) {
    const sameType = other.dataset.type && other.dataset.type === target.dataset.type;
    if (sameType && other !== target) other.checked = false;
  }
  count(target.form);
});

// Asking for a hint tells it the ticks, and following one sets them.
document.addEventListener("click", (event) => {
  const form = document.querySelector("form.move");
  const link = form && event.target.closest("a.ask, a[data-ticks]");
  if (link?.matches("a.ask")) {
    link.search = new URLSearchParams(new FormData(form).getAll("card").map((id) => ["card", id]));
  } else if (link) {
    event.preventDefault();
    link.closest("dialog").close();
    const advised = new URLSearchParams(link.search).getAll("card");
    for (const box of form.querySelectorAll("[name=card]")) box.checked = advised.includes(box.value);
    count(form);
    form.querySelector(".go").focus();
  }
});

document.addEventListener("table:restored", ({ target }) => target.matches(".move") && count(target));
