import fc from "fast-check";
import type { World } from "../world.ts";
import { accounts } from "./accounts.ts";
import { browsing } from "./browsing.ts";
import { failures } from "./failures.ts";
import { playing } from "./playing.ts";
import { puzzles } from "./puzzles.ts";
import type { StepKind } from "./step.ts";

const KINDS = { ...playing, ...browsing, ...failures, ...accounts, ...puzzles };

type Kinds = typeof KINDS;

/** `wait` is the milliseconds until the next step. Short ones leave requests on their way. */
export type Step = {
  [Name in keyof Kinds]: { do: Name; wait?: number } & Parameters<Kinds[Name]["run"]>[1];
}[keyof Kinds];

const USUAL_WAIT_MS = 1000;

/** A beginning that lets the two devices meet in one game. */
export const ADA_ON_BOTH: Step[] = [
  { do: "signIn", tab: "A1", name: "ada", guestGames: "mine" },
  { do: "signIn", tab: "B1", name: "ada", guestGames: "mine" },
  { do: "backUp" },
];

export function anyStep(leftOut: string[]): fc.Arbitrary<Step> {
  const wait = fc.constantFrom(USUAL_WAIT_MS, USUAL_WAIT_MS, 200, 50, 10);
  const kinds = Object.entries(KINDS).filter(([name]) => !leftOut.includes(name));
  return fc.oneof(
    ...kinds.map(([name, { weight, fields }]) => ({
      weight,
      arbitrary: fc.record({ do: fc.constant(name), ...fields, wait }) as fc.Arbitrary<Step>,
    })),
  );
}

export async function runStep(world: World, step: Step): Promise<void> {
  await (KINDS[step.do] as StepKind<object>).run(world, step);
  await world.wait(step.wait ?? USUAL_WAIT_MS);
}

/** As source code, to paste into regressions.test.ts. */
export const formatSteps = (steps: Step[]): string =>
  steps
    .map(({ wait, ...rest }) => (wait === USUAL_WAIT_MS ? rest : { ...rest, wait }))
    .map(
      (step) =>
        `  ${JSON.stringify(step)
          .replace(/"(\w+)":/g, " $1: ")
          .replace("}", " }")},`,
    )
    .join("\n");
