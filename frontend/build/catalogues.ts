// Compiles each language's messages into two files: those of the code that comes with the page,
// and the rest, which is fetched before the first import() that needs it.

import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { formatter } from "@lingui/format-po";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Plugin } from "vite";
import { LANGUAGES, type Language, SOURCE_LANGUAGE } from "../src/locale/language.ts";
import { ID_MARK, type Messages, macros } from "./macros.ts";

async function translations(locale: Language): Promise<Record<string, { translation: string }>> {
  if (locale === SOURCE_LANGUAGE) return {};
  const filename = `src/locale/catalogues/${locale}.po`;
  const context = { locale, filename, sourceLocale: SOURCE_LANGUAGE };
  return formatter().parse(readFileSync(filename, "utf8"), context);
}

/** Plain text stays a string. */
function compile(message: string) {
  const tokens = compileMessageOrThrow(message);
  return tokens.length === 1 && typeof tokens[0] === "string" ? tokens[0] : tokens;
}

/** `start` and everything that it imports, directly or not. */
function withImports(start: string[], importsOf: (id: string) => readonly string[]): string[] {
  const reached = new Set(start);
  for (const id of reached) for (const next of importsOf(id)) reached.add(next);
  return [...reached];
}

export function catalogues(base: string): Plugin[] {
  const messagesByFile = new Map<string, Messages>();
  const messagesOf = (files: string[]): Messages =>
    Object.assign({}, ...files.sort().map((file) => messagesByFile.get(file)));
  const urls: Record<string, Record<string, string>> = {};
  let first: Messages;
  /** Lingui's ids are hashes, which do not compress. The build numbers the messages instead. */
  let numbers: Map<string, number>;

  const plugin: Plugin = {
    name: "catalogues",
    async renderStart() {
      const entries = [...this.getModuleIds()].filter((id) => this.getModuleInfo(id)?.isEntry);
      first = messagesOf(withImports(entries, (id) => this.getModuleInfo(id)?.importedIds ?? []));
      const all = Object.entries(messagesOf([...messagesByFile.keys()]));
      const parts = { first: Object.entries(first), later: all.filter(([id]) => !(id in first)) };
      numbers = new Map([...parts.first, ...parts.later].map(([id], number) => [id, number]));
      for (const language of LANGUAGES) {
        const translated = await translations(language);
        urls[language] = {};
        for (const [part, messages] of Object.entries(parts)) {
          // A message that is not translated yet shows in English, and fails the lint.
          const compiled = messages.map(([id, english]) => [
            numbers.get(id),
            compile(translated[id]?.translation || english),
          ]);
          const name = `messages-${part}-${language}.json`;
          // The first are numbered from 0, so a list says the same in fewer bytes.
          const source = JSON.stringify(
            part === "first"
              ? compiled.map(([, message]) => message)
              : Object.fromEntries(compiled),
          );
          const file = this.emitFile({ type: "asset", name, originalFileName: name, source });
          urls[language][part] = base + this.getFileName(file);
        }
      }
    },
    renderChunk(code, { fileName }, _, { chunks }) {
      function needsLater(chunk: string): boolean {
        const loaded = withImports([chunk], (name) => chunks[name]?.imports ?? []);
        const messages = messagesOf(loaded.flatMap((name) => chunks[name]?.moduleIds ?? []));
        return Object.keys(messages).some((id) => !(id in first));
      }
      return code
        .replace(RegExp(`["'\`]${ID_MARK}([\\w+/-]+).`, "g"), (_, id) => String(numbers.get(id)))
        .replace("CATALOGUE_URLS", JSON.stringify(urls))
        .replace(/\bimport\(["`](\.[^"`]+)["`]\)/g, (call, path) =>
          needsLater(posix.join(posix.dirname(fileName), path))
            ? `loadLaterFiles().then(() => ${call})`
            : call,
        );
    },
  };
  return [macros(messagesByFile), plugin];
}
