// Builds app.ts into one function, so that each page load gets modules of its own at little cost.

import { resolve } from "node:path";
import { build, type Rolldown } from "vite";
import { macros } from "../../build/macros.ts";
import type * as App from "./app.ts";

const [{ output }] = (await build({
  configFile: false,
  logLevel: "error",
  publicDir: false,
  // A library build leaves this to Node, and a page has no `process`.
  define: { "process.env.NODE_ENV": '"development"' },
  plugins: [macros()],
  build: {
    lib: { entry: resolve(import.meta.dirname, "app.ts"), formats: ["iife"], name: "app" },
    minify: false,
    write: false,
  },
})) as Rolldown.RolldownOutput[];

/** Runs the app with these in place of Node's globals. */
export const runApp = new Function(
  "globals",
  `with (globals) { return (function () { "use strict"; ${output[0].code}\nreturn app; })(); }`,
) as (globals: object) => typeof App;
