// A browser's translator rewrites the page's text, except what is marked `translate="no"`.

/**
 * A copy of an element's text for showing elsewhere, with names and chat still marked.
 * @param {Node} node
 * @returns {(Node | string)[]}
 */
export function copyText(node) {
  const { textContent } = node;
  if (node instanceof HTMLElement && !node.translate) {
    return [Object.assign(document.createElement("bdi"), { textContent, translate: false })];
  }
  return node instanceof Text ? [node.data] : [...node.childNodes].flatMap(copyText);
}
