import { PACK_SIZE } from "./cards.ts";

export const LETTERS = "abcdefghij";

export interface Variant {
  readonly id: string;
  readonly name: string;
  readonly columns: number;
  /** The columns that each round of the first deal reaches, before the final face-up round. */
  readonly passes: readonly string[];
  readonly passesFaceUp: boolean;
  readonly spacesTakeKingsOnly: boolean;
  /** The columns that the stock's last row reaches. */
  readonly lastRow: string;
}

const staircase = (letters: string) => [...letters].map((_, start) => letters.slice(start));

export const IRMGARD: Variant = {
  id: "irmgard",
  name: "Irmgard",
  columns: 9,
  passes: ["bcdefgh", "cdefg", "def", "e"],
  passesFaceUp: false,
  spacesTakeKingsOnly: true,
  lastRow: "bcdefgh",
};

export const VARIANTS: readonly Variant[] = [
  IRMGARD,
  {
    id: "gypsy",
    name: "Gypsy",
    columns: 8,
    passes: ["abcdefgh", "abcdefgh"],
    passesFaceUp: false,
    spacesTakeKingsOnly: false,
    lastRow: "abcdefgh",
  },
  {
    id: "yeast-dough",
    name: "Yeast Dough",
    columns: 8,
    passes: ["abcdefgh", "abcdefgh"],
    passesFaceUp: true,
    spacesTakeKingsOnly: false,
    lastRow: "abcdefgh",
  },
  {
    id: "milligan-harp",
    name: "Milligan Harp",
    columns: 8,
    passes: staircase("bcdefgh"),
    passesFaceUp: false,
    spacesTakeKingsOnly: false,
    lastRow: "abcd",
  },
  {
    id: "eternal-triangle",
    name: "Eternal Triangle",
    columns: 10,
    passes: staircase("bcdefghij"),
    passesFaceUp: true,
    spacesTakeKingsOnly: true,
    lastRow: "abcdefghi",
  },
];

export const findVariant = (id: string): Variant | undefined =>
  VARIANTS.find((variant) => variant.id === id);

export class UnknownVariant extends RangeError {}

export function getVariant(id: string): Variant {
  const variant = findVariant(id);
  if (!variant) throw new UnknownVariant(id);
  return variant;
}

export const stockSize = (variant: Variant): number =>
  PACK_SIZE - variant.columns - variant.passes.join("").length;

/** The columns that the next row reaches, while the stock holds this many cards. */
export function rowColumns(variant: Variant, stock: number): number[] {
  const letters = stock > variant.columns ? LETTERS.slice(0, variant.columns) : variant.lastRow;
  return [...letters].map((letter) => LETTERS.indexOf(letter));
}
