import { formatter } from "@lingui/format-po";
import languages from "./src/locale/languages.json" with { type: "json" };

export default {
  sourceLocale: "en",
  // English is the source itself, and needs no catalogue.
  locales: Object.keys(languages).filter((language) => language !== "en"),
  catalogs: [{ path: "<rootDir>/src/locale/catalogues/{locale}", include: ["<rootDir>/src"] }],
  // Without file names and line numbers, moving code never changes a catalogue.
  format: formatter({ origins: false, printPlaceholdersInComments: false }),
  orderBy: "message",
};
