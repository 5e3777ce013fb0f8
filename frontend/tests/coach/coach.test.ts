import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { Coach } from "../../src/coach/coach.ts";
import { loadCoach } from "../../src/coach/load-coach.ts";
import { Network, type Scored } from "../../src/coach/network.ts";
import { canTakeBack } from "../../src/coach/progress.ts";
import { play, reveals, stepOf } from "../../src/engine/moves.ts";
import { DEAL, formatMove, parseMove } from "../../src/engine/notation.ts";
import { isWon, masked, type Position } from "../../src/engine/position.ts";
import { legalMoves, objection } from "../../src/engine/rules.ts";
import { IRMGARD } from "../../src/engine/variants.ts";
import { dealt, loadLines } from "../vectors.ts";

interface Game {
  steps: { score: number; hint: string; move: string }[];
}

const games = loadLines<Game>("coach-hints.jsonl");
const weightsOf = (variant: string) => readFileSync(`../games/coach/weights/${variant}.bin`);
const networkOf = (variant: string) => new Network(new Int8Array(weightsOf(variant)));

function positionsOf(game: (typeof games)[number]): Position[] {
  const positions = [dealt(game)];
  for (const { move } of game.steps) {
    positions.push(play(positions[positions.length - 1], parseMove(move)));
  }
  return positions;
}

afterEach(() => vi.unstubAllGlobals());

test.each(games)("$variant is scored and hinted as in Python", (game) => {
  const network = networkOf(game.variant);
  const positions = positionsOf(game);
  let scored: Scored | undefined;
  game.steps.forEach((step, index) => {
    scored = network.score(masked(positions[index]), scored);
    expect(scored.score).toBe(step.score);
    expect(new Coach(network).hint(positions[index]).moves.map(formatMove).join(" ")).toBe(
      step.hint,
    );
  });
});

test.each(games)("a plan in $variant is legal, and shows a card only at its end", (game) => {
  const coach = new Coach(networkOf(game.variant));
  for (let position of positionsOf(game).filter((_, index) => index % 10 === 0)) {
    const { chance, moves } = coach.plan(position);
    expect(coach.plan(masked(position))).toEqual({ chance, moves });
    expect(moves.length > 0 || position.stock.length === 0).toBe(true);
    moves.forEach((move, index) => {
      expect(objection(position, move)).toBeNull();
      expect(reveals(stepOf(position, move)) && index < moves.length - 1).toBe(false);
      position = play(position, move);
    });
    expect(isWon(position)).toBe(chance === 1);
  }
});

test("the coach's own move and one that can be taken back lose nothing, and early deals do", () => {
  const coach = new Coach(networkOf("irmgard"));
  const positions = positionsOf(games[0]).slice(0, 50);
  for (const position of positions) {
    const harmless = legalMoves(position).filter((move) => canTakeBack(position, move));
    for (const move of [coach.plan(position).moves[0], ...harmless]) {
      expect(coach.loss(position, move)).toEqual({ loss: 0, better: [] });
    }
  }
  const losses = positions.map((position) => coach.loss(position, DEAL).loss);
  expect(Math.max(...losses)).toBeGreaterThan(0.1);
});

test("a page that comes in place of the weights is refused, and they are asked for again", async () => {
  const answers = [new Response("<h1>Hotel Wi-Fi</h1>"), new Response(weightsOf("irmgard"))];
  vi.stubGlobal("fetch", async () => answers.shift());
  await expect(loadCoach(IRMGARD)).rejects.toThrow("did not arrive");
  const coach = await loadCoach(IRMGARD);
  expect(await loadCoach(IRMGARD)).toBe(coach);
});
