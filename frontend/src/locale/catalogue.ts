// Loads the messages of the language in use. build/catalogues.ts makes the files.

import { i18n } from "@lingui/core";
import { type Language, localeOf, pageLanguage } from "./language.ts";

type Part = "first" | "later";

const FIRST_RETRY_MS = 250;

declare global {
  /** The address of each language's two files. The build fills it in. */
  const CATALOGUE_URLS: Record<Language, Record<Part, string>>;
}

async function load(language: Language, part: Part): Promise<void> {
  const response = await fetch(CATALOGUE_URLS[language][part]);
  i18n.load(language, await response.json());
}

export const loadLaterMessages = (): Promise<void> => load(pageLanguage(), "later");

/** No message can be shown until this has finished. */
export async function setUpLanguage(): Promise<void> {
  const language = pageLanguage();
  i18n.activate(language, localeOf(language));
  // Nothing can be shown without these, so keep asking. Firefox also fails a request when the
  // player leaves the page, which may come back from the back-forward cache.
  for (let waitMs = FIRST_RETRY_MS; ; waitMs *= 2) {
    try {
      return await load(language, "first");
    } catch {
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
  }
}
