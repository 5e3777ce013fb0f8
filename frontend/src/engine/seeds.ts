import type { Deal } from "./deal.ts";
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

type PlainSeedProblem =
  | "too_long"
  | "unknown_variant"
  | "zero"
  | "too_large"
  | "past_ms_range"
  | "empty"
  | "negative"
  | "not_whole"
  | "not_a_deal_link"
  | "not_digits";

/** What is wrong with a typed seed. locale/seed-problems.ts has the words. */
export type SeedProblem =
  { code: PlainSeedProblem } | { code: "other_variant"; linked: Variant; asked: Variant };

export class BadSeed extends Error {
  readonly problem: SeedProblem;

  constructor(problem: SeedProblem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** Reads a seed or a link to a deal, as people type and paste them. */
export function parseDeal(typed: string, asked?: Variant): Deal {
  if (typed.length > MAX_TYPED_LENGTH) throw new BadSeed({ code: "too_long" });
  const text = tidy(typed);
  const link = LINK.exec(text);
  if (!link) return { variant: asked ?? IRMGARD, seed: parseNumber(text) };
  const variant = findVariant(link[1]);
  if (!variant) throw new BadSeed({ code: "unknown_variant" });
  if (asked && asked !== variant) {
    throw new BadSeed({ code: "other_variant", linked: variant, asked });
  }
  return { variant, seed: parseNumber(link[2]) };
}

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
  if (!SPACED.test(digits) && !THOUSANDS.test(digits))
    throw new BadSeed({ code: whyNotANumber(digits) });
  const seed = BigInt(digits.replace(/[^0-9]/g, ""));
  if (seed === 0n) throw new BadSeed({ code: "zero" });
  if (seed > MAX_SEED) throw new BadSeed({ code: "too_large" });
  if (microsoft && seed >= FIRST_LONG_SEED) throw new BadSeed({ code: "past_ms_range" });
  return String(seed);
}

function whyNotANumber(text: string): PlainSeedProblem {
  if (!text) return "empty";
  if (/^- ?[0-9]/.test(text)) return "negative";
  if (/^[0-9 ,.]*[,.][0-9]+$/.test(text)) return "not_whole";
  if (text.includes("/")) return "not_a_deal_link";
  return "not_digits";
}
