import { VARIANTS } from "../src/engine/variants.ts";

/** The server's pages that are the same for everybody, and that the service worker keeps. */
export const offlinePages = (prefix: string): string[] =>
  ["/shell", "/", "/games", "/rules", ...VARIANTS.map(({ id }) => `/rules/${id}`)].map(
    (path) => prefix + path,
  );
