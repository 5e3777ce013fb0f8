// The build rewrites new syntax for the oldest browsers, but it cannot add a missing function.

import { createRequire } from "node:module";
import { relative, resolve } from "node:path";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import ts from "typescript";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../build/browsers.ts";

const ROOT = resolve(import.meta.dirname, "..");
const mdn: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** MDN's entry for a global such as `Set`, or for a member such as `Array.toSorted`. */
function entryFor(owner: string, member?: string): Identifier | undefined {
  const name = owner.replace(/^Readonly|Constructor$/, "");
  const entry = mdn.javascript.builtins[name] ?? mdn.api[name];
  if (!member) return entry ?? mdn.api.Window[name];
  return entry?.[member] ?? entry?.[`${member}_static`];
}

function isSupported({ __compat }: Identifier): boolean {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [__compat?.support[browser as BrowserName] ?? []].flat().some((support) => {
      const { version_added: added, version_removed: removed = "Infinity" } = support;
      const isPlain = !support.flags && !support.prefix && !support.alternative_name;
      const since = Number(String(added).replace("≤", ""));
      return isPlain && since <= Number(oldest) && Number(oldest) < Number(removed);
    }),
  );
}

/** Each standard global or member that the source names, with its entry and a file that uses it. */
function apisUsed(): Map<string, [Identifier, string]> {
  const config = ts.readConfigFile(resolve(ROOT, "tsconfig.json"), ts.sys.readFile).config;
  config.compilerOptions.types = [];
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    { ...config, include: ["src"] },
    ts.sys,
    ROOT,
  );
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const isStandard = (symbol?: ts.Symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
  const ancestry = (type: ts.Type): string[] => [
    type.getSymbol()?.name ?? "",
    ...(type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? [])).flatMap(ancestry),
  ];
  const used = new Map<string, [Identifier, string]>();
  const note = (node: ts.Node, owner: string, member?: string) => {
    const entry = entryFor(owner, member);
    const file = relative(ROOT, node.getSourceFile().fileName);
    if (entry) used.set(member ? `${owner}.${member}` : owner, [entry, file]);
  };
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node)) return;
    if (ts.isIdentifier(node) && isStandard(checker.getSymbolAtLocation(node))) {
      const { parent, text } = node;
      if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
        const object = parent.expression;
        const type = checker.getApparentType(checker.getTypeAtLocation(object));
        for (const owner of [object.getText(), ...ancestry(type)]) note(node, owner, text);
      } else if (!ts.isPropertyAssignment(parent) || parent.name !== node) {
        note(node, text);
      }
    }
    ts.forEachChild(node, visit);
  };
  for (const name of fileNames) visit(program.getSourceFile(name) as ts.SourceFile);
  return used;
}

test("the scripts need no function that the oldest browsers lack", () => {
  const used = apisUsed();
  const samples = [
    "BroadcastChannel",
    "AbortSignal.timeout",
    "Array.toReversed",
    "Navigator.locks",
  ];
  expect([...used.keys()]).toEqual(expect.arrayContaining(samples));
  const missing = [...used]
    .filter(([, [entry]]) => !isSupported(entry))
    .map(([name, [, file]]) => `${name} in ${file}`);
  expect(missing).toEqual([]);
});

test("a function that came later is recognised as missing", () => {
  expect(isSupported(entryFor("PromiseConstructor", "withResolvers") as Identifier)).toBe(false);
  expect(isSupported(entryFor("AbortSignal", "any") as Identifier)).toBe(false);
});
