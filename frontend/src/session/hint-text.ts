// The words for a hint's reason, and for what blocks a dead end.

import { plural, t } from "@lingui/core/macro";
import { blockers } from "../engine/blockers.ts";
import { type Gain, reasonFor } from "../engine/hint-reasons.ts";
import type { Move } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import { cardName } from "../locale/cards.ts";
import { formatList } from "../locale/formats.ts";

/** Of each kind. More would fill a phone's screen. */
const MAX_BLOCKERS = 2;

export function whyText(position: Position, move: Move, namesNextMoves?: boolean): string {
  const reason = reasonFor(position, move, namesNextMoves);
  const card = "card" in reason ? cardName(reason.card) : "";
  switch (reason.code) {
    case "wins":
      return t`That wins the game.`;
    case "turns":
      return t`That turns up a card.`;
    case "makes_space":
      return t`That makes a space.`;
    case "frees":
      return t`That frees the ${card} for its foundation.`;
    case "lets_follow":
      return t`The ${card} can then follow it.`;
    case "prepares":
      return preparationText(reason.gain, reason.moves);
    case "banks":
      return t`Its foundation is ready for it.`;
    case "joins_and_uncovers":
      return t`That builds a run and uncovers the ${card}.`;
    case "uncovers":
      return t`That uncovers the ${card}.`;
    case "rearranges":
      return t`That only moves the space to another column.`;
    case "only_deal":
      return t`No other move is left.`;
    case "only_deal_or_rearrange":
      return t`Other moves remain, but they only rearrange cards.`;
    case "deals":
      return t`That brings new cards into play.`;
  }
}

function preparationText(gain: Gain, count: number): string {
  if (gain.kind === "turn") {
    return plural(count, {
      one: "Then your next move can turn up a card.",
      other: "Then # more moves can turn up a card.",
    });
  }
  if (gain.kind === "space") {
    return plural(count, {
      one: "Then your next move can make a space.",
      other: "Then # more moves can make a space.",
    });
  }
  const card = cardName(gain.card);
  return plural(count, {
    one: `Then your next move can bank the ${card}.`,
    other: `Then # more moves can bank the ${card}.`,
  });
}

export function blockersText(position: Position): string {
  const { buried, faceDown } = blockers(position);
  const sentences = buried.slice(0, MAX_BLOCKERS).map((blocker) => {
    const [card, under, column] = [
      cardName(blocker.card),
      cardName(blocker.under),
      blocker.column + 1,
    ];
    return t`The ${card} is needed, but lies under the ${under} in column ${column}.`;
  });
  const hidden = faceDown.slice(0, MAX_BLOCKERS).map(cardName);
  if (hidden.length > 0) {
    const cards = formatList(hidden.map((card) => t`the ${card}`));
    sentences.push(t`Needed, but still face down: ${cards}.`);
  }
  return sentences.join(" ");
}
