// The words in these parts that are split over two lines. A player's name may be.
(parts) =>
  parts.flatMap((part) => {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT),
      broken = [];
    while (walker.nextNode()) {
      const text = walker.currentNode,
        range = new Range();
      if (text.parentElement.closest("[translate=no]")) continue;
      for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word);
      }
    }
    return broken;
  });
