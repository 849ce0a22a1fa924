// Empties the box once its line is stored, and marks lines that haven't been in view.
const talk = document.getElementById("talk");
const key = `read ${location.pathname}`;
let [inView, read, heralded] = [false, 0, null];

function markUnread() {
  talk.hidden = document.querySelector(".to-chat").hidden = !talk.querySelector("form");
  const last = talk.querySelector(".lines > .theirs:last-child");
  const number = Number(last?.dataset.line ?? 0);
  const reading = inView && !document.hidden;
  try {
    if (reading && number) localStorage[key] = number;
    if (!talk.querySelector(".lines li")) localStorage.removeItem(key);
    read = Number(localStorage[key] ?? 0);
  } catch {
    if (reading) read = number;
  }
  document.querySelector(".unread").hidden = !number || number === read;
  if (heralded !== null && number && number !== heralded) {
    document.getElementById("herald").textContent = last.textContent;
  }
  heralded = number;
}

if (talk) {
  const watch = (entries) => {
    inView = entries.at(-1).intersectionRatio > 0.6;
    markUnread();
  };
  new IntersectionObserver(watch, { threshold: [0, 0.61] }).observe(talk);
  for (const type of ["table:swapped", "visibilitychange"]) document.addEventListener(type, markUnread);
  addEventListener("storage", markUnread);

  talk.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, requestConfig } }) => {
    const [box, sent] = [elt.elements.text, requestConfig.parameters.text];
    // With no answer, the line may have been stored all the same.
    elt.elements.again.value = xhr.status && xhr.status < 500 ? "" : "1";
    if (xhr.status === 200 && box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
  });
}
