// Geometry, in pixels from the table's top left corner.

import type { SceneColumn } from "./types.ts";

const ASPECT = 1.4;
/** The stock and eight foundations. */
const TOP_ROW = 9;
/** From this width a card has room for pips and court figures. */
const LARGE_CARD = 64;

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
  readonly large: boolean;
  /** The height of a card's rank and suit, where there is room. */
  readonly strip: number;
  /** All the room that each column has. */
  readonly columns: readonly Box[];
  readonly stock: Point;
  readonly foundations: readonly Point[];
  readonly bank: Box;
}

interface Room {
  width: number;
  height: number;
  columns: number;
  leftHanded: boolean;
}

export const layOut = (room: Room): Layout =>
  room.width > 1.25 * room.height ? pilesAtSide(room) : pilesOnTop(room);

function pilesOnTop({ width, height, columns, leftHanded }: Room): Layout {
  const slots = Math.max(columns, TOP_ROW);
  const margin = width < 500 ? 2 : 12;
  const pitch = Math.min((width - 2 * margin) / slots, height / 6.5);
  const card = Math.floor(pitch * (pitch < 50 ? 0.95 : 0.9));
  const span = pitch * (slots - 1);
  const left = (width - span - card) / 2;
  const top = Math.round(4 + card * 0.1);
  const slot = (index: number) => ({ x: Math.round(left + index * pitch), y: top });
  const firstPile = leftHanded ? slots - 8 : 0;
  return finish({
    card,
    columns: spaced(columns, left, span / (columns - 1)),
    top: top + Math.round(card * ASPECT + Math.max(14, card * 0.28)),
    bottom: height - 4,
    stock: slot(leftHanded ? 0 : slots - 1),
    foundations: [...Array(8).keys()].map((pile) => slot(firstPile + pile)),
  });
}

/** In a wide window the piles stand beside the columns, which then get its whole height. */
function pilesAtSide({ width, height, columns, leftHanded }: Room): Layout {
  const margin = height < 450 ? 5 : 18;
  const rowPitch = (height - 2 * margin) / 5.05;
  const slots = columns + 2.3;
  const card = Math.floor(
    Math.min((rowPitch * 0.95) / ASPECT, ((width - 2 * margin) / slots) * 0.9),
  );
  const pitch = Math.min(card * 1.24, (width - 2 * margin) / slots);
  const pilePitch = card * 1.08;
  const pilesWidth = pilePitch + card;
  const columnsWidth = pitch * (columns - 1) + card;
  const between = pitch - card + card * 0.3;
  const left = (width - columnsWidth - between - pilesWidth) / 2;
  const piles = leftHanded ? left : left + columnsWidth + between;
  const rows = Math.min(rowPitch, card * (ASPECT + 0.08));
  return finish({
    card,
    columns: spaced(columns, leftHanded ? left + pilesWidth + between : left, pitch),
    top: margin,
    bottom: height - 4,
    stock: { x: Math.round(piles + pilePitch / 2), y: margin },
    foundations: [...Array(8).keys()].map((pile) => ({
      x: Math.round(piles + (pile % 2) * pilePitch),
      y: Math.round(margin + rows * (1.1 + (pile >> 1))),
    })),
  });
}

const spaced = (count: number, left: number, pitch: number): number[] =>
  [...Array(count).keys()].map((index) => Math.round(left + index * pitch));

function finish(plan: {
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
  return {
    width,
    height,
    large,
    strip: large ? width * 0.29 : Math.min(width * 0.46, 21),
    columns: plan.columns.map((x) => ({ x, y: top, width, height: plan.bottom - top })),
    stock,
    foundations,
    bank: { ...first, width: last.x + width - first.x, height: last.y + height - first.y },
  };
}

/** Each card's distance from its column's top. Backs give way first, then faces, so all fit. */
export function fan(layout: Layout, column: Pick<SceneColumn, "cards" | "down">): number[] {
  const room = layout.columns[0].height - layout.height;
  const faces = Math.max(column.cards.length - column.down - 1, 0);
  const roomyFace = layout.large ? layout.strip * 1.1 : Math.max(layout.strip, 25);
  const roomyBack = Math.max(7, layout.width * 0.14);
  const spare = (room - faces * layout.strip) / Math.max(column.down, 1);
  const back = Math.min(roomyBack, Math.max(2, spare));
  const face = Math.min(roomyFace, (room - back * column.down) / Math.max(faces, 1));
  return column.cards.map((_, index) => {
    const backs = Math.min(index, column.down);
    return Math.floor(backs * back + (index - backs) * face);
  });
}

export const contains = (box: Box, { x, y }: Point, slack = 0): boolean =>
  x >= box.x - slack &&
  x < box.x + box.width + slack &&
  y >= box.y - slack &&
  y < box.y + box.height + slack;
