// Ranks and suits are SVG paths, not text, so that they look the same on every device.

import type { Card } from "../engine/cards.ts";
import { rankLetter } from "../locale/cards.ts";

/** Strokes, 84 high and about 60 wide; the ten is 80. The letters are those of every language. */
export const RANK_PATHS: Record<string, string> = {
  A: "M0 84 31 0 62 84M11 59H51",
  2: "M4 20C6-6 56-7 56 23 56 44 8 58 3 84H58",
  3: "M6 0H54L26 33C67 30 68 84 29 84 15 84 6 78 2 69",
  4: "M45 84V0L0 61H62",
  5: "M53 0H12L7 38C28 23 58 31 58 57 58 88 12 92 2 70",
  6: "M49 3C20-8 3 14 3 52 3 96 58 92 58 57 58 24 8 24 3 54",
  7: "M2 0H58C38 26 26 52 23 84",
  8: "M30 38C-2 38 0 0 30 0S62 38 30 38C-7 38-7 84 30 84S67 38 30 38Z",
  9: "M11 81C40 92 57 70 57 32 57-12 2-8 2 27 2 60 52 60 57 30",
  10: "M-3 10 9 0V84M59 0C89 0 89 84 59 84S29 0 59 0Z",
  J: "M27 0H51V58C51 92 7 92 5 63",
  Q: "M31 0C72 0 72 83 31 83S-10 0 31 0ZM34 58 62 88",
  K: "M5 0V84M55 0 6 51M25 34 58 84",
  B: "M6 40H30C61 40 61 0 30 0H6V84H32C67 84 67 40 30 40",
  D: "M5 0V84H22C72 84 72 0 22 0Z",
  R: "M6 84V0H30C65 0 65 45 30 45H6M31 45 57 84",
  V: "M1 0 31 84 61 0",
};

/** A letter that has no glyph is drawn as the English one. */
export const rankPath = (card: Card): string => RANK_PATHS[rankLetter(card)] ?? RANK_PATHS[card[0]];

/** Fills, in a square of 100. */
export const SUIT_PATHS: Record<string, string> = {
  C: "M50 1A23 23 0 0 1 67 39.5A23 23 0 1 1 54 70C55 84 60 93 68 100H32C40 93 45 84 46 70A23 23 0 1 1 33 39.5A23 23 0 0 1 50 1Z",
  D: "M50 0Q68 28 92 50 68 72 50 100 32 72 8 50 32 28 50 0Z",
  H: "M50 98C38 78 2 57 2 30 2 2 42-5 50 27 58-5 98 2 98 30 98 57 62 78 50 98Z",
  S: "M50 0C62 20 95 38 95 61 95 84 64 88 54 70 55 84 60 93 68 100H32C40 93 45 84 46 70 36 88 5 84 5 61 5 38 38 20 50 0Z",
};

/** What each of a path command's numbers measures: x, y, a radius, or nothing that scales. */
const AXES: Record<string, string> = { H: "x", V: "y", A: "rr...xy" };

/**
 * Scales and then moves a path of absolute commands. A negative scale turns it upside down. SVG's
 * `transform` attribute is avoided because the browser processes each one on every frame.
 */
export function transformPath(
  path: string,
  x: number,
  y: number,
  scale: number,
  scaleY = scale,
): string {
  return path.replace(/([A-Y])([^A-Z]+)/g, (_, command: string, numbers: string) => {
    const axes = AXES[command] ?? "xy";
    const values = (numbers.match(/-?[\d.]+/g) ?? []).map(Number).map((value, index) => {
      const axis = axes[index % axes.length];
      if (axis === "x") return x + value * scale;
      if (axis === "y") return y + value * scaleY;
      return axis === "r" ? Math.abs(value * (index % axes.length ? scaleY : scale)) : value;
    });
    return command + values.map((value) => Math.round(value * 100) / 100).join(" ");
  });
}
