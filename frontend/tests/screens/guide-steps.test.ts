import { expect, test } from "vitest";
import { play, stepOf } from "../../src/engine/moves.ts";
import { parseMove } from "../../src/engine/notation.ts";
import { opening } from "../../src/engine/position.ts";
import { candidates } from "../../src/engine/purposes.ts";
import { objection } from "../../src/engine/rules.ts";
import { IRMGARD } from "../../src/engine/variants.ts";
import { cardName } from "../../src/locale/cards.ts";
import { guideSteps } from "../../src/screens/learn/guide-steps.ts";
import "../fakes/browser.ts";
import { openTab } from "../fakes/tab.ts";

test("each step is legal, names its cards, and shows what it says", async () => {
  const { GUIDED_SEED } = await openTab();
  const { LEVELS } = await import("../../src/stats/stars.ts");
  expect(GUIDED_SEED).toBe(LEVELS[0].seed);
  let position = opening(IRMGARD, GUIDED_SEED);
  const turns = guideSteps().map((step) => {
    const move = parseMove(step.move);
    expect(objection(position, move)).toBeNull();
    if (move.kind === "deal") expect(candidates(position)).toEqual([]);
    else {
      const head = position.columns[move.source].up.at(move.kind === "bank" ? -1 : -move.count);
      const onto = move.kind === "shift" ? position.columns[move.target].up.slice(-1) : [];
      for (const card of [head as string, ...onto]) expect(step.task).toContain(cardName(card));
    }
    const { turned } = stepOf(position, move);
    position = play(position, move);
    return turned;
  });
  expect(turns.slice(0, 3)).toEqual([false, true, true]);
});
