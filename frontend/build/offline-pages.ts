// Which pages the service worker keeps, and what it answers for the others, in each language.
import { createHash } from "node:crypto";
import type { VitePWAOptions } from "vite-plugin-pwa";
import { routePatterns } from "../src/browser/app-routes.ts";
import { VARIANTS } from "../src/engine/variants.ts";
import { LANGUAGES, SOURCE_LANGUAGE } from "../src/locale/language.ts";

type Rule = NonNullable<VitePWAOptions["workbox"]["runtimeCaching"]>[number];

const PREFIXES = LANGUAGES.filter((code) => code !== SOURCE_LANGUAGE).map((code) => `/${code}`);
/** These are the same for everybody. */
const PAGES = ["/shell", "/", "/games", "/rules", ...VARIANTS.map(({ id }) => `/rules/${id}`)];
const ORIGIN = "^https?://[^/]+";

/** The pages name the built files. Django fills in its own part: see games/pages/revision.py. */
export function offlinePages(files: { url: string }[]) {
  const hash = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
  const translated = PREFIXES.flatMap((prefix) =>
    [...PAGES, "/manifest.webmanifest"].map((path) => prefix + path),
  );
  return [...PAGES, ...translated].map((url) => ({
    url,
    revision: `${hash}-PAGES_REVISION`,
    size: 0,
  }));
}

/** Workbox's navigateFallback takes one shell, so each further language needs rules of its own. */
export const shellRules = (): Rule[] =>
  PREFIXES.flatMap((prefix) => {
    const options = { precacheFallback: { fallbackURL: `${prefix}/shell` } };
    const appRoutes = routePatterns(prefix).map(({ source }) => source.slice("^".length));
    return [
      // Nothing is ever put in this rule's cache, so it always answers with the shell.
      { urlPattern: RegExp(`${ORIGIN}(?:${appRoutes.join("|")})`), handler: "CacheOnly", options },
      { urlPattern: RegExp(`${ORIGIN}${prefix}/`), handler: "NetworkOnly", options },
    ];
  });
