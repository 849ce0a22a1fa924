// What must not stay in the address, where it would pass to whoever is sent it: a chosen language
// or theme, which is in a cookie by now; ticked cards; and a seat's key, which goes into a form.
function tidy() {
  const address = new URL(location);
  for (const name of ["lang", "theme", "card", "step"].filter((name) => address.searchParams.has(name))) {
    address.searchParams.delete(name);
  }
  if (address.pathname.endsWith("/seat")) {
    const box = document.querySelector("[name=link]");
    if (box && address.hash) {
      box.value = address.href;
      // As if typed, so that js/drafts.js keeps it over a reload, until the seat is taken.
      queueMicrotask(() => say("input", null, box));
    }
    for (const link of document.querySelectorAll(".bar [href*='?']")) link.hash = address.hash;
    address.hash = "";
  }
  if (address.href !== location.href) history.replaceState(null, "", address);
}

addEventListener("hashchange", tidy);
tidy();
