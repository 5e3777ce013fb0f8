// Fails if a catalogue lacks a message of the source, or has one that is fuzzy, unused or broken.

import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import { catalogueProblems } from "./catalogue-problems.js";

const config = getConfig();
const [catalogue] = await getCatalogs(config);
const source = await catalogue.collect();
for (const language of config.locales) {
  for (const problem of catalogueProblems(source, (await catalogue.read(language)) ?? {})) {
    console.error(`${language}.po: ${problem}`);
    process.exitCode = 1;
  }
}
if (process.exitCode) console.error("Run `npm run messages`, then edit the catalogue.");
