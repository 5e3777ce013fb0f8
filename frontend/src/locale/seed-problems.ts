import { t } from "@lingui/core/macro";
import type { SeedProblem } from "../engine/seeds.ts";

export function seedProblemText(problem: SeedProblem): string {
  switch (problem.code) {
    case "too_long":
      return t`That is too long to be a deal number.`;
    case "unknown_variant":
      return t`That link is to a game that is not played here.`;
    case "other_variant":
      return t`That link is to a deal of ${{ linked: problem.linked.name }}, not ${{ asked: problem.asked.name }}.`;
    case "zero":
      return t`Deal numbers start at 1, so there is no deal 0.`;
    case "too_large":
      return t`That number is too large: the highest is a 1 with 20 zeros.`;
    case "past_ms_range":
      return t`With “ms”, deal numbers stop at 31999: past that, PySolFC deals other cards.`;
    case "empty":
      return t`The deal number is empty: type a number, such as 617.`;
    case "negative":
      return t`A deal number cannot be negative.`;
    case "not_whole":
      return t`A deal number is a whole number, with no decimal part.`;
    case "not_a_deal_link":
      return t`That link is not to a deal.`;
    case "not_digits":
      return t`A deal number has only digits, with no letters or other signs.`;
  }
}
