// Finds the features that scripts use. The type checker says whose member a name is, so that a
// method of ours is not taken for a browser's method of the same name.

import ts from "typescript";
import { usesInStyles } from "./styles.js";
import { firstKnown } from "./support.js";

// The checker must know the newest built-ins, or it could not name them.
const OPTIONS = {
  allowJs: true,
  target: ts.ScriptTarget.ESNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: [],
};

// The details of an event have no type, so a method called on one is looked for in these.
const LIKELY_OWNERS = ["Element", "HTMLElement", "HTMLFormElement", "Array", "String", "Set"];

const TAKES_SELECTOR = ["querySelector", "querySelectorAll", "closest", "matches"];

/** Takes a map from paths to code, and returns each use as `{ feature, path, line }`. */
export function usesInScripts(files) {
  const host = ts.createCompilerHost(OPTIONS);
  host.getSourceFile = (path, version) =>
    ts.createSourceFile(path, files.get(path) ?? ts.sys.readFile(path), version, true);
  const program = ts.createProgram([...files.keys()], OPTIONS, host);
  const uses = [];
  for (const path of files.keys()) {
    const file = program.getSourceFile(path);
    const visit = (node) => {
      for (const feature of featuresOf(node, program).filter(Boolean)) {
        const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        uses.push({ feature, path, line });
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return uses;
}

function featuresOf(node, program) {
  if (ts.isPropertyAccessExpression(node)) {
    const isTested = callOf(node)?.questionDotToken;
    return isTested ? [] : [memberFeature(node.expression, node.name.text, program)];
  }
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    return [memberFeature(node.parent, (node.propertyName ?? node.name).getText(), program)];
  }
  if (ts.isIdentifier(node) && node.parent.name !== node) {
    const symbol = program.getTypeChecker().getSymbolAtLocation(node);
    return !symbol || isBuiltIn(symbol, program) ? [globalFeature(node.text)] : [];
  }
  if (ts.isCallExpression(node)) return featuresInArgument(node, program);

  // The target in tsconfig.json, ES2022, allows these two, which iOS gained only in 16.4.
  if (ts.isClassStaticBlockDeclaration(node)) {
    return ["javascript.classes.static.initialization_blocks"];
  }
  if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
    return ["javascript.regular_expressions.lookbehind_assertion"];
  }
  return [];
}

/** Returns the features in an event's name or a selector that is written out in a call. */
function featuresInArgument({ expression: callee, arguments: [first] }, program) {
  if (!first || !ts.isStringLiteralLike(first)) return [];
  const method = (callee.name ?? callee).text;
  if (method === "addEventListener") {
    const event = `${first.text}_event`;
    const own = callee.expression && memberFeature(callee.expression, event, program);
    // Events bubble, so the listener may be on the window while the event is an element's.
    return [own ?? firstKnown([`api.Window.${event}`, `api.Element.${event}`])];
  }
  if (!TAKES_SELECTOR.includes(method)) return [];
  return usesInStyles(`${first.text} {}`).map((use) => use.feature);
}

function globalFeature(name) {
  return firstKnown([`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`]);
}

function memberFeature(object, name, program) {
  const checker = program.getTypeChecker();
  const type = checker.getTypeAtLocation(object).getNonNullableType();
  const member = type.getProperty(name);
  if (member && !isBuiltIn(member, program)) return undefined;

  const owners = builtInNames(type, program);
  if (callOf(object.parent) && type.flags & ts.TypeFlags.Any) owners.push(...LIKELY_OWNERS);
  // A static member, such as URL.parse, is listed under the name before the dot.
  if (ts.isIdentifier(object) && isBuiltIn(checker.getSymbolAtLocation(object), program)) {
    owners.push(object.text);
  }
  const paths = owners.flatMap((owner) => [
    `javascript.builtins.${owner}.${name}`,
    `api.${owner}.${name.replace(/^on([a-z]+)$/, "$1_event")}`,
    `api.${owner}.${name}_static`,
  ]);
  return firstKnown(paths) ?? (owners.includes("Window") ? globalFeature(name) : undefined);
}

/** Returns the names, as the data spells them, of the built-in types that `type` is or extends. */
function builtInNames(type, program) {
  if (type.isUnionOrIntersection())
    return type.types.flatMap((part) => builtInNames(part, program));
  const apparent = program.getTypeChecker().getApparentType(type);
  const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
  const inherited = bases.flatMap((base) => builtInNames(base, program));
  if (!isBuiltIn(apparent.symbol, program)) return inherited;
  return [apparent.symbol.name.replace(/^Readonly|Constructor$/, ""), ...inherited];
}

/** Returns the call in which `node` is the function, if there is one. */
function callOf(node) {
  const { parent } = node;
  return ts.isCallExpression(parent) && parent.expression === node ? parent : undefined;
}

function isBuiltIn(symbol, program) {
  return symbol?.declarations?.some((declaration) =>
    program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
  );
}
