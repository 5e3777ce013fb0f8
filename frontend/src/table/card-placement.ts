// Where each card is drawn, and which of the existing card elements moves there.

import { type Card, RANKS, SUITS, UNKNOWN } from "../engine/cards.ts";
import { fan, foldsOf, type Layout, type Point, spreadOut } from "./layout.ts";
import type { TableState } from "./types.ts";

export interface Place extends Point {
  /** "stock", a column such as "c3", or a foundation such as "f0". */
  readonly pile: string;
  readonly depth: number;
  readonly card: Card;
  /** How much of the strip shows, from 0 to 1. */
  readonly shown: number;
  /** The distance in pixels to the card that covers it. */
  readonly gap?: number;
  /** How many cards share its strip, if it is in a fold. */
  readonly folded?: number;
  /** Its column is spread out, above the rest of the table. */
  readonly raised?: boolean;
  /** "run" can be lifted, "loose" is face up but cannot, and "piled" is outside the columns. */
  readonly state: "run" | "loose" | "down" | "turning" | "piled";
}

export function isSameColumn(before: TableState, after: TableState, index: number): boolean {
  const [was, is] = [before.columns[index], after.columns[index]];
  return was.down === is.down && was.cards.join() === is.cards.join();
}

export function changedPiles(before: TableState, after: TableState): Set<string> {
  const piles = new Set<string>();
  if (before.stock.cards !== after.stock.cards) piles.add("stock");
  after.columns.forEach((_, index) => {
    if (!isSameColumn(before, after, index)) piles.add(`c${index}`);
  });
  after.foundations.forEach((height, index) => {
    if (height !== before.foundations[index]) piles.add(`f${index}`);
  });
  return piles;
}

/** The places of all the cards, or of those in some piles only. */
export function placesOf(
  tableState: TableState,
  layout: Layout,
  spreadColumn: number | null = null,
  piles?: ReadonlySet<string>,
): Place[] {
  const wanted = (pile: string) => !piles || piles.has(pile);
  const places: Place[] = [];
  const stack = (pile: string, cards: Card[], { x, y }: Point) => {
    cards.forEach((card, depth) => {
      places.push({ pile, depth, card, x, y, shown: 1, state: "piled" });
    });
  };
  // From the top down, as they are dealt.
  if (wanted("stock")) stack("stock", Array(tableState.stock.cards).fill(UNKNOWN), layout.stock);
  places.reverse();
  tableState.columns.forEach((column, index) => {
    if (!wanted(`c${index}`)) return;
    const { x, y } = layout.columns[index];
    const raised = index === spreadColumn;
    const folds = raised ? [] : foldsOf(layout, column);
    const corners = raised
      ? spreadOut(layout, index, column)
      : fan(layout, column).map((offset) => ({ x, y: y + offset }));
    column.cards.forEach((card, depth) => {
      const [corner, next] = [corners[depth], corners[depth + 1]];
      const gap = next?.x === corner.x ? next.y - corner.y : undefined;
      const fold = folds.find(({ first, last }) => first <= depth && depth <= last);
      const folded = fold && fold.last - fold.first + 1;
      const faceUp = depth >= column.cards.length - column.run ? "run" : "loose";
      const state = depth < column.down ? "down" : card === UNKNOWN ? "turning" : faceUp;
      const shown = Math.min(1, (gap ?? layout.strip) / layout.strip);
      places.push({ pile: `c${index}`, depth, card, ...corner, shown, gap, state, folded, raised });
    });
  });
  tableState.foundations.forEach((height, pile) => {
    if (!wanted(`f${pile}`)) return;
    const cards = [...RANKS.slice(0, height)].map((rank) => rank + SUITS[pile >> 1]);
    stack(`f${pile}`, cards, layout.foundations[pile]);
  });
  return places;
}

/** Matches each old place to the new place of the same card, so that its element moves there. */
export function pairUp(before: readonly Place[], after: readonly Place[]): Place[] {
  const paired: Place[] = Array(before.length);
  // Most cards do not move, so they are matched first, by pile and depth.
  const piles = new Map<string, number[]>();
  before.forEach(({ pile, depth }, index) => {
    const indices = piles.get(pile) ?? [];
    indices[depth] = index;
    piles.set(pile, indices);
  });
  let unclaimed = after.filter((place) => {
    const index = piles.get(place.pile)?.[place.depth];
    if (index === undefined || before[index].card !== place.card) return true;
    paired[index] = place;
    return false;
  });
  const pairBy = (key: (place: Place) => string | null) => {
    const waiting = new Map<string | null, number[]>();
    before.forEach((place, index) => {
      if (paired[index]) return;
      const name = key(place);
      if (!waiting.get(name)?.push(index)) waiting.set(name, [index]);
    });
    waiting.delete(null);
    unclaimed = unclaimed.filter((place) => {
      const index = waiting.get(key(place))?.shift();
      if (index !== undefined) paired[index] = place;
      return index === undefined;
    });
  };
  pairBy(({ card }) => (card === UNKNOWN ? null : card)); // moved
  pairBy(({ pile, depth }) => `${pile} ${depth}`); // turned over
  pairBy(() => ""); // dealt, or taken back into the stock
  return paired;
}
