// ESLint rules that need to know a value's type, which they ask of TypeScript.

import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { features, lackedBy } from "./oldest-browsers.js";

const programs = {};

/** The file as `tsc` sees it, with the keys of the messages that its page is sent. */
function typed({ filename, cwd }) {
  const name = path.relative(cwd, filename).startsWith("sim") ? "sim" : "box";
  const declarations = readFileSync(path.join(cwd, `build/types/${name}.d.ts`), "utf8");
  const config = ts.getParsedCommandLineOfConfigFile(
    path.join(cwd, `tools/pages/${name}.json`),
    {},
    ts.sys,
  );
  const program = (programs[name] ??= ts.createProgram(config.fileNames, config.options));
  const keys = new Set([...declarations.matchAll(/^ {4}"(.+?)"/gm)].map((found) => found[1]));
  return {
    program,
    checker: program.getTypeChecker(),
    file: program.getSourceFile(filename),
    keys,
  };
}

/** Calls `visit` for each `value.name` and `{ name } = value`, with the type of the value. */
function eachMember(context, visit) {
  const page = typed(context);
  function walk(node) {
    const report = (message) =>
      context.report({ message, loc: context.sourceCode.getLocFromIndex(node.getStart()) });
    if (ts.isPropertyAccessExpression(node)) {
      visit(page.checker.getTypeAtLocation(node.expression), node.name.text, report, page);
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const name = (node.propertyName ?? node.name).text;
      visit(page.checker.getTypeAtLocation(node.parent), name, report, page);
    } else if (ts.isIdentifier(node) && isBuiltIn(page.checker.getSymbolAtLocation(node), page)) {
      if (node.parent.name !== node) visit(null, node.text, report, page);
    }
    ts.forEachChild(node, walk);
  }
  return { Program: () => page.file && walk(page.file) };
}

const isAny = (type) => Boolean(type.flags & ts.TypeFlags.Any);
const isBuiltIn = (symbol, { program }) =>
  symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

/** The names of a built-in type and of those that it extends, as MDN has them. */
function interfacesOf(type, page) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((one) => interfacesOf(one, page));
  if (page.checker.isArrayLikeType(type) && !isAny(type)) return ["Array"];
  const apparent = page.checker.getApparentType(type);
  if (!isBuiltIn(apparent.symbol, page)) return [];
  const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
  const name = apparent.symbol.name.replace(/Constructor$/, "");
  return [name, ...bases.flatMap((base) => interfacesOf(base, page))];
}

function feature(owner, name) {
  const members = features.api[owner] ?? features.javascript.builtins[owner] ?? {};
  return members[name] ?? members[`${name}_static`] ?? members[`${name.slice(2)}_event`];
}

const UNTYPED_MAY_BE = ["HTMLElement", "Element", "Array", "String"];

export const rules = {
  "oldest-browsers": {
    create: (context) =>
      eachMember(context, (type, name, report, page) => {
        let found = features.api[name] ?? features.javascript.builtins[name];
        found ??= feature("Window", name);
        if (type) {
          const owners = isAny(type) ? UNTYPED_MAY_BE : interfacesOf(type, page);
          found = owners.map((owner) => feature(owner, name)).find(Boolean);
        }
        if (lackedBy(found)) report(`'${name}' is missing from ${lackedBy(found)}.`);
      }),
  },

  // tsc accepts anything of a value that has no type, so a renamed key would go unseen there.
  "typed-messages": {
    create: (context) =>
      eachMember(context, (type, name, report, { keys }) => {
        if (type && isAny(type) && keys.has(name)) {
          report(`'${name}' is a key of a message, so give this value a type in a JSDoc comment.`);
        }
      }),
  },
};
