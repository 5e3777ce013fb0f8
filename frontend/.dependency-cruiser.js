// The import rules of src/, checked by `npm run lint`. docs/table.md explains the layers.

/** Each layer may import only from those before it. */
const LAYERS = [
  "engine",
  "coach",
  "locale",
  "table",
  "store",
  "stats",
  "sync",
  "session",
  "browser",
  "screens",
];
/** Generated types, which any layer may use. */
const API_TYPES = "^src/sync/schema\\.d\\.ts$";

const layerRules = LAYERS.map((layer, index) => ({
  name: `${layer}-imports-only-lower-layers`,
  from: { path: `^src/${layer}/` },
  to: {
    path: "^src/",
    pathNot: [`^src/(${LAYERS.slice(0, index + 1).join("|")})/`, API_TYPES, "\\.css$"],
  },
}));

const rules = [
  ...layerRules,
  {
    name: "every-folder-is-a-layer",
    from: {},
    to: { path: `^src/(?!(${LAYERS.join("|")}|style)/)[^/]+/` },
  },
  {
    name: "no-cycles",
    from: {},
    // Imports of types are removed by the build, so they cannot affect the order of loading.
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
  {
    name: "engine-and-table-use-no-framework",
    from: { path: "^src/(engine|table)/" },
    to: { path: "preact" },
  },
  {
    name: "no-unused-files",
    from: { path: "^src/main\\.tsx$" },
    to: {
      path: "^src/.*\\.tsx?$",
      pathNot: "\\.d\\.ts$|^src/(first-paint|locale/runtime)",
      reachable: false,
    },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
