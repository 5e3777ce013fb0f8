// The guide's script, for the deal GUIDED_SEED. A test checks that each sentence is true of its move.

import { t } from "@lingui/core/macro";
import { cardName } from "../../locale/cards.ts";

export interface GuideStep {
  readonly move: string;
  readonly rule: string;
  readonly task: string;
}

export function guideSteps(): GuideStep[] {
  const [six, seven, king, four, five, ace] = ["6S", "7D", "KH", "4C", "5D", "AC"].map(cardName);
  return [
    {
      move: "ab",
      rule: t`In the columns, a card goes on the next higher card of the other colour: black on red, or red on black.`,
      task: t`Tap the ${six} to move it onto the ${seven}.`,
    },
    {
      move: "fa",
      rule: t`That column is empty now. Only a king may move into an empty column.`,
      task: t`Tap the ${king} to move it there.`,
    },
    {
      move: "gd",
      rule: t`The card under the king has turned up. Every face-down card does that when you uncover it.`,
      task: t`Turn another: move the ${four} onto the ${five}.`,
    },
    {
      move: "g*",
      rule: t`You win by moving all the cards to the eight foundations, from ace to king in each suit. That is called banking.`,
      task: t`Tap the ${ace} to bank it.`,
    },
    {
      move: "db2",
      rule: t`Cards that go down in alternating colours are a run. A run moves as one.`,
      task: t`Tap the ${five} to move both cards onto the ${six}.`,
    },
    {
      move: "deal",
      rule: t`No useful move is left. When you are stuck, deal: every column gets one new card.`,
      task: t`Tap the stock, which is the face-down pile with the number on it.`,
    },
  ];
}
