// More closes as a menu does: on Escape, on a press elsewhere, and once something in it is done.
const menu = document.querySelector(".menu");

if (menu) {
  document.addEventListener("click", ({ target }) => {
    if (!menu.contains(target) || target.closest("a")) menu.open = false;
  });
  menu.addEventListener("submit", () => document.addEventListener("table:answered", () => (menu.open = false), { once: true }));
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.open) return;
    menu.open = false;
    menu.querySelector("summary").focus();
  });
}
