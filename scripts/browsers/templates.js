// Finds the HTML elements and attributes that a template uses.

import { firstKnown } from "./support.js";

const JINJA_OR_COMMENT = /\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<!--.*?-->/gs;
const TAG = /<([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^"'>])*)>/g;
const ATTRIBUTE = /([\w:-]+)(?:=(?:"([^"]*)"|'[^']*'|\S*))?/g;

/** Returns each use as `{ feature, line }`. What Jinja computes is not seen. */
export function usesInTemplate(text) {
  // The line breaks stay, so that the lines keep their numbers.
  const html = text.replace(JINJA_OR_COMMENT, (code) => code.replace(/./g, " "));
  return [...html.matchAll(TAG)].flatMap(({ 1: tag, 2: attributes, index }) => {
    const element = `html.elements.${tag}`;
    const features = [...attributes.matchAll(ATTRIBUTE)].map(([, name, value]) =>
      firstKnown([
        `${element}.${name}_${value}`,
        `${element}.${name}.${value}`,
        `${element}.${name}`,
        `html.global_attributes.${name}.${value}`,
        `html.global_attributes.${name}`,
      ]),
    );
    const line = html.slice(0, index).split("\n").length;
    return [firstKnown([element]), ...features]
      .filter(Boolean)
      .map((feature) => ({ feature, line }));
  });
}
