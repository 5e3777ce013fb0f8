// What the network is told about a masked position. games/coach/features.py explains the numbers.

import { type Card, fits, rank, SUITS, UNKNOWN } from "../engine/cards.ts";
import { type Column, type Position, runLength } from "../engine/position.ts";

export const STAGES = 22;
const FACE_DOWN = STAGES;
const TURNING = FACE_DOWN + 8;
const SPACE = TURNING + 8;
const FIRST_OF_CARD = SPACE + 2;

const FITS = 0;
const LOWEST = 1;
const LOOSE = 6;
const DEEP = 4;
const UNDER_LOOSE = 11;
const TOP = 12;
const HEAD_ON_TABLE = 14;
const HEAD_ON_FACE_DOWN = 15;
const HEAD_LOOSE = 16;
const TWINS = 17;

const BURIED = 3;
const UNSEEN = 4;
const BANKED = 5;

const FIRST_OF_PAIR = FIRST_OF_CARD + 52 * (TWINS + 21);
export const FEATURES = FIRST_OF_PAIR + 52 * 52;
const FIRST_PAIR_ROW = FIRST_OF_CARD + ((FIRST_OF_PAIR - FIRST_OF_CARD) / 4) * 3;
export const ROWS = FIRST_PAIR_ROW + 13 * 13 * 10;

const SUIT_BY_CODE = Int8Array.from({ length: 128 }, (_, code) =>
  SUITS.indexOf(String.fromCharCode(code)),
);

const numberOf = (card: Card): number => 4 * (rank(card) - 1) + SUIT_BY_CODE[card.charCodeAt(1)];

const ofCard = (fact: number, card: number): number => FIRST_OF_CARD + 52 * fact + card;

/** The last move uncovered a card, which has yet to be shown. */
export const isTurning = ({ columns }: Position): boolean =>
  columns.some(({ up }) => up[0] === UNKNOWN);

export const rowsLeft = ({ stock, columns }: Position): number =>
  Math.ceil(stock.length / columns.length);

/** A stage is also its own feature. */
export const stageOf = (position: Position): number =>
  2 * rowsLeft(position) + Number(isTurning(position));

/** From the most deeply covered card on, so that a move changes only the end of the list. */
export function columnFeatures(column: Column, isSkipped: boolean): number[] {
  const { up } = column;
  const down = column.down.length;
  if (up.length === 0) return [FACE_DOWN, SPACE + Number(isSkipped)];
  if (up[0] === UNKNOWN) return [FACE_DOWN + down, TURNING + down];
  const cards = up.map(numberOf);
  const depth = Math.min(down, DEEP);
  const listed = [FACE_DOWN + down, ofCard(LOWEST + depth, cards[0])];
  for (let height = 1; height < cards.length; height++) {
    const card = cards[height];
    if (fits(up[height], up[height - 1])) {
      listed.push(ofCard(FITS, card));
      continue;
    }
    listed.push(ofCard(LOOSE + depth, card), ofCard(UNDER_LOOSE, cards[height - 1]));
    for (let below = 0; below < height; below++) {
      listed.push(FIRST_OF_PAIR + 52 * card + cards[below]);
    }
  }
  const head = cards.length - runLength(column);
  const support = head ? HEAD_LOOSE : down ? HEAD_ON_FACE_DOWN : HEAD_ON_TABLE;
  listed.push(ofCard(TOP + Number(isSkipped), cards[up.length - 1]), ofCard(support, cards[head]));
  return listed;
}

// Reused, since a hint lists the twins of thousands of positions.
const [one, other] = [new Int8Array(52), new Int8Array(52)];

function note(card: number, place: number): void {
  (one[card] === UNSEEN ? one : other)[card] = place;
}

/** For each card, where its two copies are. */
export function twinFeatures({ columns, foundations }: Position): number[] {
  one.fill(UNSEEN);
  other.fill(UNSEEN);
  foundations.forEach((height, pile) => {
    for (let card = pile >> 1; card < 4 * height; card += 4) note(card, BANKED);
  });
  for (const { up } of columns) {
    for (let height = up.length - 1, cover = 0; height >= 0 && up[0] !== UNKNOWN; height--) {
      note(numberOf(up[height]), Math.min(cover, BURIED));
      if (height && !fits(up[height], up[height - 1])) cover++;
    }
  }
  const listed: number[] = [];
  for (let card = 0; card < 52; card++) {
    const high = Math.max(one[card], other[card]);
    listed.push(
      ofCard(TWINS + ((high * (high + 1)) >> 1) + Math.min(one[card], other[card]), card),
    );
  }
  return listed;
}

/** The row of weights that a feature has from the side of one suit. */
export function rowOf(feature: number, viewer: number): number {
  // In the order CDHS, the two suits of a colour add up to 3.
  const relation = (card: number) => (card % 4 === viewer ? 0 : (card % 4) + viewer === 3 ? 1 : 2);
  if (feature < FIRST_OF_CARD) return feature;
  if (feature < FIRST_OF_PAIR) {
    const factAndCard = feature - FIRST_OF_CARD;
    return FIRST_OF_CARD + 3 * (factAndCard >> 2) + relation(factAndCard);
  }
  const loose = Math.floor((feature - FIRST_OF_PAIR) / 52);
  const buried = (feature - FIRST_OF_PAIR) % 52;
  let relations = 3 * relation(loose) + relation(buried);
  if (relations === 8 && loose % 4 !== buried % 4) relations++;
  return FIRST_PAIR_ROW + 10 * (13 * (loose >> 2) + (buried >> 2)) + relations;
}
