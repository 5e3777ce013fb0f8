// Writes the licences of the font, art and libraries that the build puts into the app.

import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Development packages that leave something of their own in the build. */
const ALSO_BUNDLED = [
  "@letele/playing-cards",
  "rolldown",
  "vite",
  "workbox-core",
  "workbox-precaching",
  "workbox-routing",
  "workbox-strategies",
];
const INTRODUCTION = `Credits and licences

Irmgard's app includes the work of other people, under the licences below.
The headings are set in Fraunces (@fontsource/fraunces).
The jacks, queens and kings are by Adrian Kennard (@letele/playing-cards).`;
/** The rest of Vite's file is about code that runs only while building. */
const BUILD_TIME_ONLY = "# Licenses of bundled dependencies";

type Packages = Record<string, { version: string; license?: string; dev?: boolean }>;

function licenceText(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file to put in the notices.`);
  return readFileSync(`${folder}/${file}`, "utf8").split(BUILD_TIME_ONLY)[0].trim();
}

function noticesText(): string {
  const packages: Packages = JSON.parse(readFileSync("package-lock.json", "utf8")).packages;
  const sections = Object.entries(packages).flatMap(([folder, { version, license, dev }]) => {
    const name = folder.split("node_modules/").at(-1);
    if (!name || (dev && !ALSO_BUNDLED.includes(name))) return [];
    return `${name} ${version} (${license})\n\n${licenceText(folder)}`;
  });
  return `${[INTRODUCTION, ...sections].join(`\n\n${"=".repeat(40)}\n\n`)}\n`;
}

export const notices = (): Plugin => ({
  name: "notices",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "notices.txt", source: noticesText() });
  },
});
