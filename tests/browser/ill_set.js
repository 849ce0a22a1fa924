// Words that spill from their box or lie on others, and words on a card that are too small.
(size) => {
  const top = document.querySelector("dialog[open], .menu[open] #more") ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), lines = [], faults = [];
  while (walker.nextNode()) {
    const text = walker.currentNode, part = text.parentElement, range = new Range();
    // Left out: drawings, what only a screen reader gets, stamps, passing messages, and a user's own long name.
    const apart = "svg, .unseen, .margin-key, .face em:not(.mark-new, .mark-in-hand, .mark-discarded), .brand, dialog > form, textarea, select";
    if (!text.data.trim() || part.closest(apart) || !part.checkVisibility({visibilityProperty: true})) continue;
    // A small card keeps its words for screen readers, and a card may lie on another of its type.
    const printed = part.closest(".type, .name, .place i, .place span");
    if (printed?.clientWidth === 1 || part.closest(".line-up .card")?.nextElementSibling?.matches(".card")) continue;
    if (part.closest(".card, .place") && parseFloat(getComputedStyle(part).fontSize) < 0.599 * size) faults.push("small: " + text.data);
    if (part.closest(".mark-discarded, .mark-in-hand, .mark-new, .banner, #latest-line, .onward, .who, .games, .log, .presence bdi, .commander")) continue;
    range.selectNode(text);
    const frame = (part.closest(".face, .place, button, .button, .camp") ?? top).getBoundingClientRect();
    if (printed && printed.scrollHeight > printed.clientHeight + 3 && getComputedStyle(printed).opacity === "1") faults.push("cut: " + text.data);
    if (printed && getComputedStyle(printed).opacity === "0") continue;
    for (const box of range.getClientRects()) {
      if (box.right > frame.right + 2 || box.left < frame.left - 2) faults.push("cut: " + text.data);
      for (const [other, its] of lines) {
        const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
        const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
        if (other !== text && across > 3 && down > Math.min(box.height, its.height) / 2) faults.push("overlap: " + text.data + other.data);
      }
      lines.push([text, box]);
    }
  }
  return faults;
}
