import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";

const STYLES = resolve(import.meta.dirname, "../../src/style");

/** The oldest supported browsers lack these, and the build cannot rewrite them. */
const TOO_NEW =
  /color-mix\(|\(from |\dr?lh\b|popover|@starting-style|@scope|subgrid|anchor\(|field-sizing/g;

test.each(readdirSync(STYLES))("%s needs nothing that the oldest browsers lack", (name) => {
  expect(readFileSync(resolve(STYLES, name), "utf8").match(TOO_NEW)).toBeNull();
});
