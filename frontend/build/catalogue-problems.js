import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

/** The names of a compiled message's placeholders, those inside plurals included. */
const placeholders = (tokens) =>
  tokens.filter(Array.isArray).flatMap(([name, , cases]) => [
    `{${name}}`,
    ...Object.values(typeof cases === "object" ? cases : {})
      .filter(Array.isArray)
      .flatMap(placeholders),
  ]);

/** Throws if the message is not valid ICU MessageFormat. */
function marks(message) {
  const tags = message.match(/<\/?\w+>/g) ?? [];
  return [...new Set([...placeholders(compileMessageOrThrow(message)), ...tags])].sort().join(" ");
}

function problemWith(english, entry) {
  if (!entry?.translation || entry.obsolete) return "not translated";
  if (entry.extra?.flags?.includes("fuzzy")) return "marked as fuzzy";
  try {
    const [wanted, found] = [marks(english), marks(entry.translation)];
    return wanted === found ? null : `has "${found}" in place of "${wanted}"`;
  } catch (error) {
    return `cannot be read (${error.message})`;
  }
}

/** Both arguments are catalogues as Lingui reads them: entries by their ids. */
export function catalogueProblems(source, translated) {
  const faulty = Object.entries(source).flatMap(([id, { message }]) => {
    const problem = problemWith(message, translated[id]);
    return problem ? [`${problem}: ${message}`] : [];
  });
  const unused = Object.keys(translated).filter((id) => !(id in source));
  return [...faulty, ...unused.map((id) => `no longer used: ${translated[id].message}`)];
}
