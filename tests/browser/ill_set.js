// Words that spill from their box or lie on others, and words on a card that are too small.
(size) => {
  const top = document.querySelector("dialog[open], .menu[open] #more") ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), lines = [], faults = [];
  while (walker.nextNode()) {
    const text = walker.currentNode, part = text.parentElement, range = new Range();
    // Left out: drawings, what only a screen reader gets, stamps, passing messages, and a user's own long name.
    const apart = "svg, .unseen, .brand, dialog > form, textarea, select";
    if (!text.data.trim() || part.closest(apart) || !part.checkVisibility({visibilityProperty: true})) continue;
    if (part.closest(".card") && parseFloat(getComputedStyle(part).fontSize) < 0.599 * size) faults.push("small: " + text.data);
    if (part.closest(".mark-discard, .mark-discarded, .mark-new, .price, .banner, #latest-line, .onward, .who, .games, .log, .presence bdi, .tip bdi")) continue;
    range.selectNode(text);
    const frame = (part.closest(".face, button, .button, .camp") ?? top).getBoundingClientRect();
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
