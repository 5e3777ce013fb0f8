import courts from "virtual:courts";
import { type Card, rank, suit } from "../engine/cards.ts";
import { RANK_PATHS, SUIT_PATHS } from "./glyphs.ts";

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

function pip(letter: string, x: number, y: number, size: number, upsideDown = false): string {
  const place = `translate(${x} ${y}) scale(${(upsideDown ? -size : size) / 100}) translate(-50 -50)`;
  return `<path d="${SUIT_PATHS[letter]}" transform="${place}"/>`;
}

const rankGlyph = (letter: string, x: number, y: number): string =>
  `<path class="rank" d="${RANK_PATHS[letter]}" transform="translate(${x} ${y})"/>`;

/** Rank and suit side by side: all that shows of a covered card. */
function index(card: Card): string {
  const suitX = card[0] === "T" ? 180 : 164;
  const glyphs = rankGlyph(card[0], 26, 23) + pip(suit(card), suitX, 65, 100);
  return `<svg class="index" viewBox="0 0 240 124">${glyphs}</svg>`;
}

function body(card: Card, large: boolean): string {
  const letter = suit(card);
  if (!large) return pip(letter, 50, 100, 62);
  if (rank(card) === 1) return pip(letter, 50, 80, 54);
  if (rank(card) > 10) return court(card);
  const size = rank(card) > 8 ? 19.5 : 23;
  return PIPS[rank(card) - 2]
    .split(" ")
    .map((spot) => {
      const row = Number(spot.slice(1));
      return pip(letter, PIP_X[spot[0]], 48 + row * 12.2, size, row > 3);
    })
    .join("");
}

/** The browser fetches a figure only when it is first drawn. */
function court(card: Card): string {
  const { url, pipOnLeft } = courts[card];
  const frame = 'x="12" y="33" width="76" height="101"';
  return `<image href="${url}" ${frame} preserveAspectRatio="none"/>
    <rect class="frame" ${frame} rx="1"/>${pip(suit(card), pipOnLeft ? 21 : 79, 43, 13)}`;
}

const drawn = new Map<string, HTMLTemplateElement>();

export function face(card: Card, large: boolean): Node {
  const key = card + large;
  let template = drawn.get(key);
  if (!template) {
    template = document.createElement("template");
    template.innerHTML = `<svg class="body" viewBox="0 0 100 140">${body(card, large)}</svg>${index(card)}`;
    drawn.set(key, template);
  }
  return template.content.cloneNode(true);
}

export const suitMark = (letter: string): string =>
  `<svg viewBox="0 0 100 140">${pip(letter, 50, 70, 44)}</svg>`;

export const kingMark = (): string => `<svg viewBox="0 0 200 280">${rankGlyph("K", 69, 98)}</svg>`;
