import type { ComponentChildren } from "preact";

type Elements = Record<string, (text: string) => ComponentChildren>;

/**
 * Puts elements into a translated sentence, wherever its language wants them:
 * `richText(t`Read <a>the rules</a>.`, { a: (text) => <a href="/rules">{text}</a> })`.
 * Nothing is parsed as HTML, and tags cannot be nested.
 */
export function richText(message: string, elements: Elements): ComponentChildren[] {
  const parts = message.split(RegExp(`<(${Object.keys(elements).join("|")})>(.*?)</\\1>`));
  // The parts come in threes: plain text, a tag's name, and the text inside that tag.
  return parts.flatMap((part, index) =>
    index % 3 === 0 ? [part] : index % 3 === 1 ? [elements[part](parts[index + 1])] : [],
  );
}
