// A face is drawn 100 wide and 140 high, whatever its size on screen.

import courtOf from "virtual:courts";
import { type Card, RANKS, rank, SUITS, suit } from "../engine/cards.ts";
import { rankPath, SUIT_PATHS, transformPath } from "./glyphs.ts";
import type { Layout } from "./layout.ts";

// Pips by rank, as "x y" on a grid: x is left, centre or right, and y runs from 0 to 6.
const CORNERS = "l0 r0 l6 r6";
const PIPS = [
  "c0 c6",
  "c0 c3 c6",
  CORNERS,
  `${CORNERS} c3`,
  `${CORNERS} l3 r3`,
  `${CORNERS} l3 r3 c1.5`,
  `${CORNERS} l3 r3 c1.5 c4.5`,
  `${CORNERS} l2 r2 l4 r4 c3`,
  `${CORNERS} l2 r2 l4 r4 c1 c5`,
];
const PIP_X: Record<string, number> = { l: 26, c: 50, r: 74 };

/** The height of a strip, and the width of a rank's stroke, in the units of the glyphs. */
const STRIP = 124;
const STROKE = 17;

const svg = (content: string): string => `<svg viewBox="0 0 100 140">${content}</svg>`;
const filled = (path: string): string => `<path d="${path}"/>`;

/** Centred on x and y. A negative size turns it upside down. */
const pip = (letter: string, x: number, y: number, size: number): string =>
  transformPath(SUIT_PATHS[letter], x - size / 2, y - size / 2, size / 100);

const rankGlyph = (card: Card, x: number, y: number, scale: number): string =>
  `<path class="rank" stroke-width="${STROKE * scale}" d="${transformPath(rankPath(card), x, y, scale)}"/>`;

/** Rank and suit side by side: all that shows of a covered card. */
function index(card: Card, { width, strip }: Layout): string {
  const pixel = 100 / width;
  const scale = (strip * pixel) / STRIP;
  const [left, top] = [4 - 1.5 * pixel, 2.5 - 0.9 * pixel];
  const suitX = card[0] === "T" ? 180 : 164;
  const suitGlyph = filled(pip(suit(card), left + suitX * scale, top + 65 * scale, 100 * scale));
  return `<g class="index">${rankGlyph(card, left + 26 * scale, top + 23 * scale, scale)}${suitGlyph}</g>`;
}

function body(card: Card, large: boolean): string {
  const letter = suit(card);
  if (!large) return filled(pip(letter, 50, 100, 62));
  if (rank(card) === 1) return filled(pip(letter, 50, 80, 54));
  if (rank(card) > 10) return court(card);
  const size = rank(card) > 8 ? 19.5 : 23;
  const pips = PIPS[rank(card) - 2].split(" ").map((spot) => {
    const row = Number(spot.slice(1));
    return pip(letter, PIP_X[spot[0]], 48 + row * 12.2, row > 3 ? -size : size);
  });
  return filled(pips.join(""));
}

/** The browser fetches a figure only when it is first drawn. */
function court(card: Card): string {
  const { url, pipOnLeft } = courtOf(card);
  const frame = 'x="12" y="33" width="76" height="101"';
  return `<image href="${url}" ${frame} preserveAspectRatio="none"/>
    <rect class="frame" ${frame} rx="1"/>${filled(pip(suit(card), pipOnLeft ? 21 : 79, 43, 13))}`;
}

const drawn = new WeakMap<Layout, Map<Card, DocumentFragment>>();

function template(card: Card, layout: Layout): DocumentFragment {
  const faces = drawn.get(layout) ?? new Map<Card, DocumentFragment>();
  drawn.set(layout, faces);
  let content = faces.get(card);
  if (!content) {
    const element = document.createElement("template");
    element.innerHTML = svg(body(card, layout.large) + index(card, layout));
    content = element.content;
    faces.set(card, content);
  }
  return content;
}

export const face = (card: Card, layout: Layout): Node =>
  document.importNode(template(card, layout), true);

/** Builds all 52 faces in advance, so that a deal only has to clone them. */
export function prepareFaces(layout: Layout): void {
  if (layout.drawFace) return;
  for (const letter of SUITS) for (const name of RANKS) template(name + letter, layout);
}

export const suitMark = (letter: string): string => svg(filled(pip(letter, 50, 70, 44)));

export const kingMark = (): string => svg(rankGlyph("KS", 34.5, 49, 0.5));
