import { FIRST_LONG_SEED } from "./shuffle.ts";
import { findVariant, IRMGARD, type Variant } from "./variants.ts";

const MAX_SEED = 10n ** 20n;
const MAX_TYPED_LENGTH = 500;

const LINK = /\/(?:play|deals)\/([^/?# ]+)\/([^/?# >)"]+)/;
const PREFIXED = /^#? ?(ms)? ?(.*?)\.?$/;
const SPACED = /^[0-9]+(?:[ _-]+[0-9]+)*$/;
// A number with thousands separators of one kind: 32,001 and 1,23,456, but not 1.5.
const THOUSANDS =
  /^[1-9][0-9]{0,2}(?:(?:,[0-9]{2})*(?:,[0-9]{3})+|(?:\.[0-9]{3})+|(?:'[0-9]{3})+)$/;

export interface Deal {
  readonly variant: Variant;
  readonly seed: string;
}

/** Its message is shown to the player. */
export class BadSeed extends Error {}

/** Reads a seed or a link to a deal, as people type and paste them. */
export function parseDeal(typed: string, asked?: Variant): Deal {
  if (typed.length > MAX_TYPED_LENGTH) throw new BadSeed("That is too long to be a seed.");
  const text = tidy(typed);
  const link = LINK.exec(text);
  if (!link) return { variant: asked ?? IRMGARD, seed: parseNumber(text) };
  const variant = findVariant(link[1]);
  if (!variant) throw new BadSeed("That link is to a game that is not played here.");
  if (asked && asked !== variant) {
    throw new BadSeed(`That link is to a deal of ${variant.name}, not ${asked.name}.`);
  }
  return { variant, seed: parseNumber(link[2]) };
}

/** New games draw from the short seeds, so that players meet on the leaderboards. */
export const randomSeed = (): string =>
  String(1 + Math.floor(Math.random() * (Number(FIRST_LONG_SEED) - 1)));

const tidy = (typed: string): string =>
  typed
    // NFKC would read a superscript as a digit, making ten squared into 102.
    .replace(/[\u00b2\u00b3\u00b9\u2070-\u2079]/g, "^")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replaceAll("\u2019", "'")
    .replace(/\s+/g, " ")
    .trim();

function parseNumber(text: string): string {
  const [, microsoft, digits] = PREFIXED.exec(text) as RegExpExecArray;
  if (!SPACED.test(digits) && !THOUSANDS.test(digits)) throw new BadSeed(whyNotANumber(digits));
  const seed = BigInt(digits.replace(/[^0-9]/g, ""));
  if (seed === 0n) throw new BadSeed("Seeds start at 1, so there is no seed 0.");
  if (seed > MAX_SEED) throw new BadSeed("That number is too large: seeds go up to 10^20.");
  if (microsoft && seed >= FIRST_LONG_SEED) {
    throw new BadSeed("With “ms”, seeds stop at 31999: past that, PySolFC deals other cards.");
  }
  return String(seed);
}

function whyNotANumber(text: string): string {
  if (!text) return "The seed is empty: type a number, such as 617.";
  if (/^- ?[0-9]/.test(text)) return "A seed cannot be negative.";
  if (/^[0-9 ,.]*[,.][0-9]+$/.test(text)) return "A seed is a whole number, with no decimal part.";
  if (text.includes("/")) return "That link is not to a deal.";
  return "A seed has only digits, with no letters or other signs.";
}
