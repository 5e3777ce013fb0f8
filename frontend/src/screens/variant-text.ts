// Each variant's description and strategy advice, for the rules and variants pages.

interface VariantText {
  readonly summary: string;
  readonly layout: string;
  readonly advice: readonly (readonly [heading: string, text: string])[];
}

const PACK_RUNS = [
  "Keep runs packed",
  "A packed run moves as one card, however long it is. A card that does not fit pins down all that lies under it, so mend those breaks before the next row adds more.",
] as const;

const BANK_AS_YOU_GO = [
  "Bank as you go",
  "A low card left in a column is soon buried, and holds up its whole pile. Higher up, look first: a banked card never comes back, and a card of the other colour may need it to lie on.",
] as const;

const DEAL_LAST = [
  "Deal only when stuck",
  "Each row drops a card on every column, and most of them break a run or fill a space. Make every useful move first.",
] as const;

const USE_SPACES = [
  "Make a space, then work it",
  "Any card can rest in a space, so one space lets you take a column apart and put it together in order. Use it before you deal, since the row will fill it.",
] as const;

export const VARIANT_TEXT: Record<string, VariantText> = {
  irmgard: {
    summary: "A pyramid of hidden cards, and spaces for kings alone.",
    layout:
      "Nine columns form a pyramid: one card at each end, rising to five in the centre. Only the last card of each is face up.",
    advice: [
      [
        "The ends are your first spaces",
        "The outer columns start with one card and hide nothing, so one move clears them. They are the natural homes for kings, which have nowhere else to go. Clear one when a king is ready for it.",
      ],
      [
        "Dig the centre",
        "Ten of the sixteen face-down cards lie in the three middle columns. Given a choice, move from there: every row makes them harder to reach.",
      ],
      PACK_RUNS,
      BANK_AS_YOU_GO,
      DEAL_LAST,
      [
        "The last row skips the ends",
        "It has seven cards, for the seven inner columns. A run or a space at either end comes through it untouched, so put your best work there before you deal it.",
      ],
    ],
  },
  gypsy: {
    summary: "The head of the family: level columns, and any card fills a space.",
    layout: "Eight columns of three cards. Only the last card of each is face up.",
    advice: [USE_SPACES, PACK_RUNS, BANK_AS_YOU_GO, DEAL_LAST],
  },
  "yeast-dough": {
    summary: "Gypsy with nothing hidden but the stock.",
    layout: "Eight columns of three cards, all face up.",
    advice: [
      [
        "Read before you move",
        "You can see every card in the columns. Find the one that is cheapest to clear, and the aces that are under the fewest cards.",
      ],
      USE_SPACES,
      PACK_RUNS,
      DEAL_LAST,
    ],
  },
  "milligan-harp": {
    summary: "A staircase of 28 hidden cards, with a shorter stock.",
    layout:
      "Eight columns form a staircase, from one card on the left to eight on the right. Only the last card of each is face up.",
    advice: [
      [
        "Clear the left to dig the right",
        "The short columns give you spaces early. Spend them on the long ones, which hide most of the cards.",
      ],
      USE_SPACES,
      BANK_AS_YOU_GO,
      DEAL_LAST,
    ],
  },
  "eternal-triangle": {
    summary: "Ten open columns to read and plan, and spaces for kings alone.",
    layout:
      "Ten columns form a triangle, from one card on the left to ten on the right, all face up.",
    advice: [
      [
        "Find homes for the kings",
        "More than half the pack is in view. A king pins all that lies under it until it has a space, so see which kings cover low cards, and clear the short columns for those.",
      ],
      PACK_RUNS,
      BANK_AS_YOU_GO,
      DEAL_LAST,
    ],
  },
};
