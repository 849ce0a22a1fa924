// The rules, the decks, a hint and the like are pages. At the table they open over it, so that
// ticks stay.
const dialog = document.querySelector("dialog");

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-sheet]");
  if (event.target === dialog && event.offsetX * (dialog.offsetWidth - event.offsetX) < 0) {
    dialog.close();
  }
  if (!link || !dialog || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const playing = document.querySelector(".playing");
  try {
    const headers = { "Page-Language": document.documentElement.lang };
    const html = await (await fetch(link.href, { headers })).text();
    // It comes too late if a reveal has begun meanwhile.
    if (![null, playing].includes(document.querySelector(".playing"))) return;
    const page = new DOMParser().parseFromString(html, "text/html");
    const [main, refusal] = [page.querySelector("main"), page.getElementById("notice").textContent];
    document.getElementById("notice").textContent = refusal;
    if (refusal) return dialog.close();
    dialog.setAttribute("aria-label", main.querySelector("h1").textContent);
    dialog.classList.toggle("narrow", !!main.querySelector(".hint, .private, .lines, h1 + .chart"));
    dialog.querySelector(".sheet").replaceChildren(...main.childNodes);
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("button").focus();
    dialog.scrollTo(0, 0);
  } catch {
    document.getElementById("notice").textContent = dialog.dataset.down;
    dialog.close();
  }
});

function backInReach() {
  const notice = document.getElementById("notice");
  if (notice.textContent === dialog?.dataset.down) notice.textContent = "";
}

for (const type of ["online", "table:connected", "table:answered"]) addEventListener(type, backInReach);
