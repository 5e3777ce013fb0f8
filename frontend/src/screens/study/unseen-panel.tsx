import { plural, t } from "@lingui/core/macro";
import { SUITS } from "../../engine/cards.ts";
import type { Position } from "../../engine/position.ts";
import { rankLetter, rankName, suitName } from "../../locale/cards.ts";
import { labelled } from "../../locale/formats.ts";
import { SUIT_PATHS } from "../../table/glyphs.ts";
import { type UnseenCard, unseenCards } from "./unseen-cards.ts";

export function UnseenPanel({ position }: { position: Position }) {
  const suits = unseenCards(position);
  const count = suits.flat().reduce((sum, { copies }) => sum + copies, 0);
  if (count === 0) return <p>{t`Every card has been seen.`}</p>;
  return (
    <>
      <p>
        {plural(count, {
          one: "# card is still face down or in the stock.",
          other: "# cards are still face down or in the stock.",
        })}
      </p>
      <ul class="unseen-cards">
        {suits.map(
          (cards, index) =>
            cards.length > 0 && <Suit key={index} cards={cards} suit={SUITS[index]} />,
        )}
      </ul>
    </>
  );
}

function Suit({ suit, cards }: { suit: string; cards: UnseenCard[] }) {
  const names = cards.map(({ card, copies }) =>
    copies > 1 ? t`${{ rank: rankName(card) }} twice` : rankName(card),
  );
  return (
    <li data-suit={suit}>
      <span class="unseen">{labelled(suitName(suit), names.join(", "))}</span>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={SUIT_PATHS[suit]} />
      </svg>
      <span aria-hidden="true" translate={false}>
        {cards.map(({ card, copies }) => (
          <b key={card}>
            {rankLetter(card)}
            {copies > 1 && <sup>×2</sup>}
          </b>
        ))}
      </span>
    </li>
  );
}
