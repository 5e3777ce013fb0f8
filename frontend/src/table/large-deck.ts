// The large-print deck. A face has only a rank and a suit, stretched to fill what shows of the card.
// All measures are in pixels.

import { type Card, suit } from "../engine/cards.ts";
import { rankPath, SUIT_PATHS, transformPath } from "./glyphs.ts";
import type { Box, Deck, Layout } from "./layout.ts";

/** A strip's height, and the least that it is squeezed to, as shares of the card's width. */
const STRIP = 0.76;
const THINNEST_STRIP = 0.3;
/** In a strip of this height a rank is about 17 pixels high. */
const READABLE_STRIP = 20;

export const largeDeck: Deck = (usual) => {
  const strip = Math.round(usual.width * STRIP);
  const thinnest = Math.max(READABLE_STRIP, Math.ceil(usual.width * THINNEST_STRIP));
  const layout = { ...usual, large: false, strip, thinnestStrip: Math.min(strip, thinnest) };
  return { ...layout, drawFace: (card, visible) => face(card, layout, visible) };
};

function face(card: Card, layout: Layout, visible: number): string {
  const content = visible < layout.height ? covered(card, layout, visible) : whole(card, layout);
  return `<svg viewBox="0 0 ${layout.width} ${layout.height}">${content}</svg>`;
}

const marginOf = ({ width }: Layout): number => Math.max(1.5, width * 0.052);

const isTen = (card: Card): boolean => card[0] === "T";

/** Rank and suit side by side. The suit below them shows when the covering card is lifted. */
function covered(card: Card, layout: Layout, visible: number): string {
  const margin = marginOf(layout);
  const room = layout.width - 2 * margin;
  const height = Math.min(visible, layout.strip) - 2 * margin;
  const suitWidth = Math.min(height, room * (isTen(card) ? 0.38 : 0.45));
  const suitHeight = Math.min(height, suitWidth * 1.35);
  const width = Math.min(room - suitWidth - margin * 0.7, height * (isTen(card) ? 1.2 : 0.9));
  const rest = layout.height - visible - 2 * margin;
  return (
    rankIn(card, { x: margin, y: margin, width, height }) +
    suitIn(card, {
      x: margin + room - suitWidth,
      y: margin + (height - suitHeight) / 2,
      width: suitWidth,
      height: suitHeight,
    }) +
    suitAtFoot(card, layout, Math.min(rest, room * 0.7))
  );
}

/** The rank above the suit. */
function whole(card: Card, layout: Layout): string {
  const margin = marginOf(layout);
  const height = layout.height * 0.52;
  const width = layout.width * (isTen(card) ? 0.86 : 0.66);
  return (
    rankIn(card, { x: (layout.width - width) / 2, y: margin * 1.3, width, height }) +
    suitAtFoot(card, layout, layout.height - height - 3 * margin)
  );
}

function suitAtFoot(card: Card, layout: Layout, height: number): string {
  const width = height * 1.12;
  const y = layout.height - marginOf(layout) - height;
  return suitIn(card, { x: (layout.width - width) / 2, y, width, height });
}

function rankIn(card: Card, { x, y, width, height }: Box): string {
  const [left, span] = isTen(card) ? [-3, 85] : [0, 62];
  const stroke = Math.min(height * 0.17, width * (isTen(card) ? 0.165 : 0.22));
  const scale = (width - stroke) / span;
  const path = transformPath(
    rankPath(card),
    x + stroke / 2 - left * scale,
    y + stroke / 2,
    scale,
    (height - stroke) / 85,
  );
  return `<path class="rank" stroke-width="${stroke}" d="${path}"/>`;
}

const suitIn = (card: Card, { x, y, width, height }: Box): string =>
  `<path d="${transformPath(SUIT_PATHS[suit(card)], x, y, width / 100, height / 100)}"/>`;
