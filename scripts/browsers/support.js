// Answers from MDN's data whether our oldest browsers have a feature. A feature is named by its
// path in that data, such as "css.selectors.has".

import { createRequire } from "node:module";

// Node 20 warns about importing JSON, but not about requiring it.
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari_ios: "15.4", chrome: "105", firefox: "115" };

export function lookUp(feature) {
  return feature.split(".").reduce((entry, name) => entry?.[name], data);
}

/** Returns the first of these features that the data knows, if there is one. */
export function firstKnown(features) {
  return features.find((feature) => lookUp(feature)?.__compat);
}

/**
 * Returns the names of the browsers that lack a feature. `twins` are the other names under which
 * the code asks for it, such as "-webkit-user-select".
 */
export function browsersWithout(feature, twins = []) {
  const { support } = lookUp(feature).__compat;
  const name = feature.split(".").at(-1);
  const isAskedFor = ({ prefix, alternative_name }) =>
    prefix ? twins.includes(prefix + name) : !alternative_name || twins.includes(alternative_name);
  const has = (browser, version) =>
    [support[browser] ?? []].flat().some((range) => covers(range, version) && isAskedFor(range));
  return Object.entries(OLDEST)
    .filter(([browser, version]) => !has(browser, version))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

// Partial support counts, because the data marks even `outline` as partial for a small flaw.
function covers({ version_added: added, version_removed: removed, flags }, version) {
  const isReached = (release) =>
    Boolean(release) &&
    release !== "preview" &&
    release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return !flags && isReached(added) && !isReached(removed);
}
