// Finds the features that a style sheet uses.

import { find, findAll, parse, walk } from "css-tree";
import { firstKnown, lookUp } from "./support.js";

// The data sorts functions into these groups, by what they return.
const FUNCTION_GROUPS = ["color", "image", "gradient", "basic-shape", "transform-function"];

/** Returns each use as `{ feature, line, twins }`, except those that an `@supports` tests for. */
export function usesInStyles(text) {
  const uses = [];
  const ancestors = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), {
    enter(node) {
      const feature = featureOf(node, ancestors);
      if (feature && !ancestors.some((ancestor) => testsFor(ancestor, feature, node))) {
        uses.push({ feature, line: node.loc.start.line, twins: twinsOf(node, ancestors) });
      }
      ancestors.push(node);
    },
    leave: () => ancestors.pop(),
  });
  return uses;
}

function featureOf(node, ancestors) {
  // A name with a vendor's prefix is meant for one browser only.
  if (/^-[a-z]/.test(node.property ?? node.name)) return undefined;
  return firstKnown(candidates(node, ancestors));
}

/** Returns the paths at which the data may describe a node, the most exact one first. */
function candidates(node, ancestors) {
  const nearest = (type) => ancestors.findLast((ancestor) => ancestor.type === type);
  const name = typeof node.name === "string" ? node.name.toLowerCase() : "";
  const property = `css.properties.${nearest("Declaration")?.property}`;
  const atRule = `css.at-rules.${nearest("Atrule")?.name}`;
  const nesting = nearest("Rule") ? ["css.selectors.nesting"] : [];
  switch (node.type) {
    case "Rule":
      return nesting;
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Raw":
      // The parser leaves a nested rule as raw text unless it starts with "&".
      return node.value.includes("{") ? nesting : [];
    case "Atrule":
      return [...nesting, `css.at-rules.${name}`];
    case "Feature":
      return [`${atRule}.${name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return [`${atRule}.range_syntax`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      return [
        `${atRule === "css.at-rules.font-face" ? atRule : "css.properties"}.${node.property}`,
      ];
    case "Identifier":
      return [
        `${property}.${name}`,
        `css.types.global_keywords.${name}`,
        name === "from" ? `css.types.color.${nearest("Function")?.name}.relative_syntax` : "",
        name === "or" ? `${atRule}.or_syntax` : "",
      ];
    case "Function":
      return [
        `css.types.${name}`,
        `css.types.easing-function.${name}-function`,
        ...FUNCTION_GROUPS.map((group) => `css.types.${group}.${name}`),
        `${property}.${name}`,
      ];
    case "Dimension":
      return [`css.types.length.${unitEntry(node.unit.toLowerCase())}`];
    case "Operator":
      return node.value === "/" && !nearest("Function") ? [`${property}.alt_text`] : [];
    default:
      return [];
  }
}

// Related units, such as svh and svw, share one entry, whose description lists them.
function unitEntry(unit) {
  const lengths = lookUp("css.types.length");
  const listsUnit = (key) => lengths[key].__compat?.description?.includes(`<code>${unit}</code>`);
  return Object.keys(lengths).find(listsUnit) ?? unit;
}

/** Tells whether `rule` is an `@supports` that keeps `node` from browsers without the feature. */
function testsFor(rule, feature, node) {
  if (rule.type !== "Atrule" || rule.name !== "supports") return false;
  if (find(rule.prelude, (part) => part === node)) return true;
  // With "not" or "or", a browser that lacks the feature may still apply the block.
  if (find(rule.prelude, (part) => ["not", "or"].includes(part.name))) return false;
  const declarations = findAll(rule.prelude, (part) => part.type === "Declaration");
  return [rule.prelude, ...declarations].some((test) =>
    find(test, (part) => featureOf(part, [test]) === feature),
  );
}

function twinsOf(node, ancestors) {
  const siblings = node.type === "Declaration" ? ancestors.at(-1).children : undefined;
  return siblings?.toArray().map((sibling) => sibling.property);
}
