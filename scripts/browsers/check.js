// Fails if a style sheet, script or template uses what one of our oldest browsers lacks.
// Run it with `npm run lint:browsers`. The browsers are named in support.js.

import { readdirSync, readFileSync } from "node:fs";
import { ALLOWED } from "./allowed.js";
import { FINE, TOO_NEW } from "./samples.js";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { browsersWithout } from "./support.js";
import { usesInTemplate } from "./templates.js";

/** Takes a map from paths to their text, and returns the uses that some browser can't follow. */
function findProblems(files) {
  const ofKind = (kind) => [...files].filter(([path]) => path.endsWith(`.${kind}`));
  const usesIn = (kind, findUses) =>
    ofKind(kind).flatMap(([path, text]) => findUses(text).map((use) => ({ ...use, path })));
  return [
    ...usesIn("css", usesInStyles),
    ...usesIn("html", usesInTemplate),
    ...usesInScripts(new Map(ofKind("js"))),
  ]
    .filter(({ feature }) => !isAllowed(feature))
    .map((use) => ({ ...use, browsers: browsersWithout(use.feature, use.twins) }))
    .filter(({ browsers }) => browsers.length > 0);
}

function isAllowed(feature) {
  return Object.keys(ALLOWED).some((allowed) => `${feature}.`.startsWith(`${allowed}.`));
}

function checkSamples() {
  const samples = [TOO_NEW, FINE].flatMap((group) =>
    Object.entries(group).flatMap(([kind, texts]) =>
      texts.map((text) => ({ kind, text, isTooNew: group === TOO_NEW })),
    ),
  );
  const pathOf = (sample) => `sample-${samples.indexOf(sample)}.${sample.kind}`;
  const files = new Map(samples.map((sample) => [pathOf(sample), sample.text]));
  const caught = new Set(findProblems(files).map(({ path }) => path));
  return samples
    .filter((sample) => caught.has(pathOf(sample)) !== sample.isTooNew)
    .map(
      ({ text, isTooNew }) => `The check ${isTooNew ? "misses" : "refuses"} its sample: ${text}`,
    );
}

function checkProject() {
  const paths = ["static", "templates"]
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter((path) => /\.(css|js|html)$/.test(path) && !path.startsWith("static/vendor"));
  const files = new Map(paths.map((path) => [path, readFileSync(path, "utf8")]));
  return findProblems(files).map(
    ({ path, line, feature, browsers }) =>
      `${path}:${line}: ${feature} is not in ${browsers.join(" or ")}.`,
  );
}

const failures = new Set([...checkSamples(), ...checkProject()]);
for (const failure of failures) console.log(failure);
if (failures.size > 0) {
  console.log("Do without it, test for it with @supports, or see scripts/browsers/allowed.js.");
  process.exitCode = 1;
}
