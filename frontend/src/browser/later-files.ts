// The messages and styles that only downloaded code needs.

import { loadLaterMessages } from "../locale/catalogue.ts";

declare global {
  /** The build calls this before each import() of code that has messages of its own. */
  var loadLaterFiles: () => Promise<unknown>;
}

export function setUpLaterFiles(): void {
  let loaded: Promise<unknown> | undefined;
  globalThis.loadLaterFiles = () => {
    loaded ??= Promise.all([loadLaterMessages(), loadLaterStyles()]).catch((error) => {
      loaded = undefined;
      throw error;
    });
    return loaded;
  };
}

/** The home page only marks their place, so that rules apply in the same order on every page. */
function loadLaterStyles(): Promise<unknown> | undefined {
  const place = document.querySelector<HTMLMetaElement>("meta[name=later-styles]");
  if (!place) return;
  const link = document.createElement("link");
  return new Promise((onload, onerror) => {
    place.after(Object.assign(link, { rel: "stylesheet", href: place.content, onload, onerror }));
  }).catch((error) => {
    link.remove();
    throw error;
  });
}
