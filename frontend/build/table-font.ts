// Cuts the heading font down to the site's name, which is all that the table needs: 1 kB in place of 18.

import { readFile } from "node:fs/promises";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const FONT = "node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2";
const SIGNS = "Irmgard";
const OPTIONS = {
  targetFormat: "woff2",
  noHinting: true,
  keepFeatures: [],
  dropTables: ["GDEF", "GPOS", "GSUB", "STAT", "gasp"],
} as const;
/** Stands for the file's address in tokens.css. */
const PLACEHOLDER = "#table-font";

export const tableFont = (): Plugin => ({
  name: "table-font",
  apply: "build",
  transform: {
    filter: { id: /\.css$/, code: PLACEHOLDER },
    async handler(css) {
      const source = await subsetFont(await readFile(FONT), SIGNS, OPTIONS);
      const file = this.emitFile({ type: "asset", name: "table-font.woff2", source });
      return css.replace(PLACEHOLDER, `__VITE_ASSET__${file}__`);
    },
  },
});
