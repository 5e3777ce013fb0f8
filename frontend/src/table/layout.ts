// Geometry, in pixels from the table's top left corner.

import type { Card } from "../engine/cards.ts";
import { chooseFolds, type Fold } from "./column-folds.ts";
import type { TableColumn } from "./types.ts";

const ASPECT = 1.4;
/** The stock and eight foundations. */
const TOP_ROW = 9;
/** From this width a card has room for pips and court figures. */
const LARGE_CARD = 64;
/** In a strip of this height a rank is 10 pixels high. */
const READABLE_STRIP = 15;
const FINGER_STRIP = 25;
/** A portrait table keeps this much clear at its foot, so that a message there hides no rank. */
const FOOT = 22;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Whether the faces have pips and court figures. */
  readonly large: boolean;
  /** The height of a card's rank and suit, where there is room. */
  readonly strip: number;
  /** A column folds before its strips get thinner than this. */
  readonly thinnestStrip: number;
  /** Replaces the usual faces. It returns SVG for a card of which `visible` pixels show. */
  readonly drawFace?: (card: Card, visible: number) => string;
  /** The full area available to each column. */
  readonly columns: readonly Box[];
  readonly stock: Point;
  readonly foundations: readonly Point[];
  readonly bank: Box;
}

/** Adapts a layout to another design of card. */
export type Deck = (layout: Layout) => Layout;

interface AvailableArea {
  width: number;
  height: number;
  columns: number;
  leftHanded: boolean;
}

/** The first arrangement whose ranks can be read, or else the one with the largest cards. */
export function layOut(room: AvailableArea): Layout {
  // Beside the columns, the piles would make a narrow table's cards too small.
  if (room.width <= (room.width < 420 ? 1.6 : 1.25) * room.height) return pilesOnTop(room);
  // In a wide window the piles stand beside the columns, which then get its whole height.
  const layouts = [pilesAtSide(room, 2), pilesAtSide(room, 4), pilesOnTop(room)];
  return (
    layouts.find(({ strip }) => strip >= READABLE_STRIP) ??
    layouts.reduce((best, layout) => (layout.width > best.width ? layout : best))
  );
}

function pilesOnTop({ width, height, columns, leftHanded }: AvailableArea): Layout {
  const slots = Math.max(columns, TOP_ROW);
  const margin = width < 500 ? 2 : 12;
  const pitch = Math.min((width - 2 * margin) / slots, height / 6.5);
  const card = Math.floor(pitch * (pitch < 50 ? 0.95 : 0.9));
  const span = pitch * (slots - 1);
  const left = (width - span - card) / 2;
  const top = Math.round(4 + card * 0.1);
  const slot = (index: number) => ({ x: Math.round(left + index * pitch), y: top });
  const firstPile = leftHanded ? slots - 8 : 0;
  return buildLayout({
    card,
    columns: spaced(columns, left, span / (columns - 1)),
    top: top + Math.round(card * ASPECT + Math.max(14, card * 0.28)),
    bottom: height - FOOT,
    stock: slot(leftHanded ? 0 : slots - 1),
    foundations: [...Array(8).keys()].map((pile) => slot(firstPile + pile)),
  });
}

/** The stock, and under it the foundations in rows of `across`. */
function pilesAtSide(
  { width, height, columns, leftHanded }: AvailableArea,
  across: number,
): Layout {
  const margin = height < 450 ? 5 : 18;
  const rowPitch = (height - 2 * margin) / (8 / across + 1.05);
  const slots = columns + across + 0.3;
  const card = Math.floor(
    Math.min((rowPitch * 0.95) / ASPECT, ((width - 2 * margin) / slots) * 0.9),
  );
  const pitch = Math.min(card * 1.24, (width - 2 * margin) / slots);
  const pilePitch = card * 1.08;
  const pilesWidth = pilePitch * (across - 1) + card;
  const columnsWidth = pitch * (columns - 1) + card;
  const between = pitch - card + card * 0.3;
  const left = (width - columnsWidth - between - pilesWidth) / 2;
  const piles = leftHanded ? left : left + columnsWidth + between;
  const rows = Math.min(rowPitch, card * (ASPECT + 0.08));
  return buildLayout({
    card,
    columns: spaced(columns, leftHanded ? left + pilesWidth + between : left, pitch),
    top: margin,
    bottom: height - 4,
    stock: { x: Math.round(piles + (pilesWidth - card) / 2), y: margin },
    foundations: [...Array(8).keys()].map((pile) => ({
      x: Math.round(piles + (pile % across) * pilePitch),
      y: Math.round(margin + rows * (1.1 + Math.floor(pile / across))),
    })),
  });
}

const spaced = (count: number, left: number, pitch: number): number[] =>
  [...Array(count).keys()].map((index) => Math.round(left + index * pitch));

/** The narrowest cards give their whole width to the rank and suit. */
const smallStrip = (width: number): number =>
  Math.min(Math.max(width * 0.46, READABLE_STRIP), width * 0.52, 21);

function buildLayout(plan: {
  card: number;
  columns: number[];
  top: number;
  bottom: number;
  stock: Point;
  foundations: Point[];
}): Layout {
  const { card: width, top, stock, foundations } = plan;
  const height = Math.round(width * ASPECT);
  const [first, last] = [foundations[0], foundations[7]];
  const large = width >= LARGE_CARD;
  const strip = large ? width * 0.29 : smallStrip(width);
  return {
    width,
    height,
    large,
    strip,
    thinnestStrip: Math.min(strip, READABLE_STRIP),
    columns: plan.columns.map((x) => ({ x, y: top, width, height: plan.bottom - top })),
    stock,
    foundations,
    bank: { ...first, width: last.x + width - first.x, height: last.y + height - first.y },
  };
}

type Fanned = Pick<TableColumn, "cards" | "down"> & Partial<Pick<TableColumn, "run" | "packed">>;

/** Enough for a line of colour to show under the card's white border. */
const thinnestBack = ({ width }: Layout): number => Math.ceil(width * 0.03 + 1.5);

const roomyFace = ({ large, strip }: Layout): number =>
  large ? strip * 1.1 : Math.max(strip, FINGER_STRIP);

const roomForStrips = (layout: Layout): number => layout.columns[0].height - layout.height;

/** The folds that a column needs, so that each rank that shows can be read. */
export function foldsOf(layout: Layout, column: Fanned): Fold[] {
  const room = roomForStrips(layout) - thinnestBack(layout) * column.down;
  return chooseFolds(column, Math.floor(room / layout.thinnestStrip));
}

/**
 * Each card's offset from the top of its column. When space is short, face-down cards are squeezed
 * first, then face-up cards, and then some are folded: they lie exactly on one another and share
 * one strip.
 */
export function fan(layout: Layout, column: Fanned): number[] {
  const room = roomForStrips(layout);
  const folds = foldsOf(layout, column);
  const stripsAbove = (depth: number) =>
    folds.reduce(
      (strips, { first, last }) => strips - Math.max(Math.min(depth, last) - first, 0),
      Math.max(depth - column.down, 0),
    );
  const faces = stripsAbove(column.cards.length - 1);
  const roomyBack = Math.max(7, layout.width * 0.14);
  const spare = (room - faces * layout.strip) / Math.max(column.down, 1);
  const back = Math.min(roomyBack, Math.max(thinnestBack(layout), spare));
  const face = Math.min(roomyFace(layout), (room - back * column.down) / Math.max(faces, 1));
  return column.cards.map(
    (_, depth) =>
      Math.floor(Math.min(depth, column.down) * back) + Math.floor(stripsAbove(depth) * face),
  );
}

/** Each card's corner while its column is spread out, in lanes over the columns around it. */
export function spreadOut(layout: Layout, index: number, { cards, down }: Fanned): Point[] {
  const room = roomForStrips(layout) - thinnestBack(layout) * down;
  const roomy = roomyFace(layout);
  const faces = cards.length - down;
  const lanes = Math.min(Math.ceil(faces / (Math.floor(room / roomy) + 1)), layout.columns.length);
  const perLane = Math.ceil(faces / lanes);
  const step = Math.floor(Math.min(roomy, room / Math.max(perLane - 1, 1)));
  const firstLane = Math.min(index, layout.columns.length - lanes);
  return cards.map((_, depth) => {
    const face = Math.max(depth - down, 0);
    const { x, y } = layout.columns[firstLane + Math.floor(face / perLane)];
    return { x, y: y + thinnestBack(layout) * Math.min(depth, down) + (face % perLane) * step };
  });
}

export const contains = (box: Box, { x, y }: Point, slack = 0): boolean =>
  x >= box.x - slack &&
  x < box.x + box.width + slack &&
  y >= box.y - slack &&
  y < box.y + box.height + slack;

export const distanceBetween = (one: Point, other: Point): number =>
  Math.hypot(one.x - other.x, one.y - other.y);
