import LOCALES from "./languages.json" with { type: "json" };

export type Language = keyof typeof LOCALES;

export const LANGUAGES = Object.keys(LOCALES) as Language[];
/** The language of the source, and of addresses that name none. */
export const SOURCE_LANGUAGE: Language = "en";

/** The server says which language a page is in. */
export const pageLanguage = () => document.documentElement.lang.split("-")[0] as Language;

/** The locale whose numbers, dates and lists a language uses. */
export const localeOf = (language: Language): string => LOCALES[language];
