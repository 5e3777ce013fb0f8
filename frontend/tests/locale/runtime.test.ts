import { readFileSync } from "node:fs";
import { setupI18n } from "@lingui/core";
import { formatter } from "@lingui/format-po";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";
import { LANGUAGES, localeOf, SOURCE_LANGUAGE } from "../../src/locale/language.ts";
import { i18n } from "../../src/locale/runtime.ts";

const TRANSLATED = LANGUAGES.filter((language) => language !== SOURCE_LANGUAGE);

test.each(LANGUAGES)("every message in %s reads as Lingui writes it", async (locale) => {
  const isSource = locale === SOURCE_LANGUAGE;
  const filename = `src/locale/catalogues/${isSource ? TRANSLATED[0] : locale}.po`;
  const context = { filename, locale, sourceLocale: SOURCE_LANGUAGE };
  const entries = Object.entries(await formatter().parse(readFileSync(filename, "utf8"), context));
  const texts = entries.map(([id, entry]) => [id, isSource ? entry.message : entry.translation]);
  const messages = Object.fromEntries(
    texts.map(([id, text]) => [id, compileMessageOrThrow(text as string)]),
  );
  const lingui = setupI18n({ locale, locales: localeOf(locale), messages: { [locale]: messages } });
  i18n.activate(locale, localeOf(locale));
  i18n.load(locale, messages);
  expect(texts.length).toBeGreaterThan(500);
  for (const value of [0, 1, 2, 1200, 1_000_000]) {
    const values = new Proxy({}, { get: () => value });
    const ids = Object.keys(messages);
    expect(ids.map((id) => i18n._(id, values))).toEqual(ids.map((id) => lingui._(id, values)));
  }
});
