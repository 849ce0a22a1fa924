// 1 to 7 choose cards, Enter presses the step's button, and Escape closes the menu.
const inPlay = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
const covered = () => inPlay(".cover:not([open]) > summary");

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const elsewhere = "input:not([name=card]), textarea, select, dialog, .menu";
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified || event.defaultPrevented || target.closest(elsewhere)) return;
  if (key === "Enter" && (event.repeat || !target.closest("a, button, summary"))) {
    event.preventDefault();
    if (!event.repeat) [...inPlay(".continue"), ...covered(), ...inPlay(".go")][0]?.click();
  } else if (/^[1-7]$/.test(key) && !event.repeat && !covered().length) {
    const box = inPlay("[name=card]")[key - 1];
    box?.focus();
    box?.click();
  }
});
