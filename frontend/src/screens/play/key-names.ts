const OTHER_ALPHABET = /[^\p{Script=Latin}\p{Script=Common}]/u;

/**
 * The key's name for shortcuts, in lower case. A Latin letter is known by what it types, since
 * QWERTZ, AZERTY and Dvorak move the letters about. In another alphabet a key is known by its
 * place, which is where such keyboards print the Latin letter.
 */
export function keyOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (key === "?" || key === "؟") return "?";
  if (/^\d$/.test(key)) return key;
  // On some layouts the digit row needs Shift.
  if (code.startsWith("Digit")) return code.slice(-1);
  // An input method reports "Process". Hebrew has an apostrophe, and no letter, on W.
  const byPlace = OTHER_ALPHABET.test(key) || key === "Process" || key + code === "'KeyW";
  return (byPlace && code.startsWith("Key") ? code.slice(-1) : key).toLowerCase();
}
