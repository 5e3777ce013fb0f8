import { expect, test } from "vitest";
import { hint } from "../../src/engine/hint.ts";
import { play, type Step, stepOf, takeBack } from "../../src/engine/moves.ts";
import { formatMove, parseMove, UNDO } from "../../src/engine/notation.ts";
import { isWon, type Position } from "../../src/engine/position.ts";
import { legalMoves, objection } from "../../src/engine/rules.ts";
import { type BadSeed, parseDeal } from "../../src/engine/seeds.ts";
import { IRMGARD, type Variant } from "../../src/engine/variants.ts";
import { seedProblemText } from "../../src/locale/seed-problems.ts";
import { dealt, layout, loadLines, playLine, readVectors } from "../vectors.ts";
import { asRecorded } from "./recorded-reasons.ts";

interface Game {
  steps: { legal: string; hint: unknown[]; tried: [string, string | null]; move?: string }[];
  final: object;
}

test.each(loadLines<Position>("deals.jsonl"))(
  "$variant $seed deals the cards it always has",
  (deal) => {
    expect(layout(dealt(deal))).toEqual(layout(deal));
  },
);

test.each(loadLines<Game>("games.jsonl"))("$variant $seed plays and hints as in Python", (game) => {
  let position = dealt(game);
  const played: Step[] = [];
  for (const step of game.steps) {
    const { moves, deadEnd, canRearrange } = hint(position);
    expect(legalMoves(position).map(formatMove).join(" ")).toBe(step.legal);
    expect([moves.map(formatMove).join(" "), deadEnd, canRearrange]).toEqual(step.hint);
    const reason = objection(position, parseMove(step.tried[0]));
    expect(asRecorded(reason, position.variant)).toBe(step.tried[1]);
    if (step.move === UNDO) position = takeBack(position, played.pop() as Step);
    else if (step.move) {
      played.push(stepOf(position, parseMove(step.move)));
      position = play(position, parseMove(step.move));
    }
  }
  expect(layout(position)).toEqual(game.final);
});

test.each(loadLines<{ moves: string[] }>("wins.jsonl"))("$variant $seed is won", (win) => {
  expect(isWon(playLine(dealt(win), win.moves))).toBe(true);
});

const typed: Record<string, string[][]> = JSON.parse(readVectors("seeds.json"));

test.each(typed.read)("%j is seed %s", (text, seed) => {
  expect(parseDeal(text)).toEqual({ variant: IRMGARD, seed });
});

test.each(typed.links)("%j is %s %s", (text, id, seed) => {
  expect(parseDeal(text)).toMatchObject({ variant: { id }, seed });
});

function refusalOf(text: string, asked?: Variant): string {
  try {
    return `read as ${parseDeal(text, asked).seed}`;
  } catch (error) {
    return seedProblemText((error as BadSeed).problem);
  }
}

test.each([...typed.refused, ["9".repeat(501), "too long"]])(
  "refusal %# names its cause",
  (text, cause) => {
    expect(refusalOf(text)).toContain(cause);
  },
);

test("a link must agree with the variant asked for", () => {
  expect(refusalOf("/play/gypsy/5", IRMGARD)).toContain("Gypsy, not Irmgard");
});
