// Marks lines that haven't been in view, and keeps a reader's place among them.
const talk = document.getElementById("talk");
const key = `read ${location.pathname}`;
let [inView, read, heralded] = [false, 0, null];

function markUnread() {
  talk.hidden = document.querySelector(".to-chat").hidden = !talk.querySelector("form");
  const last = talk.querySelector(".lines > .theirs:last-child");
  const number = Number(last?.dataset.line ?? 0);
  const reading = inView && !document.hidden;
  if (reading && number) rememberAlways(key, (read = number));
  if (!talk.querySelector(".lines li")) rememberAlways(key, (read = 0));
  read = Number(rememberAlways(key) ?? read);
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

  // A new line replaces the list. One who has scrolled up keeps their place in it.
  let place = null;
  talk.addEventListener("scroll", ({ target }) => {
    const top = target.getBoundingClientRect().top;
    const line = [...target.querySelectorAll("[data-number]")].find((one) => one.getBoundingClientRect().bottom > top);
    place = target.scrollTop < -4 && line ? [line.dataset.number, line.getBoundingClientRect().top - top] : null;
  }, true);
  document.addEventListener("table:swapped", ({ detail }) => {
    const log = talk.querySelector(".log");
    if (!place || !log || !detail.includes("chat")) return;
    const line = log.querySelector(`[data-number="${place[0]}"]`) ?? log.querySelector("li");
    log.scrollTop += line.getBoundingClientRect().top - log.getBoundingClientRect().top - place[1];
  });
}
