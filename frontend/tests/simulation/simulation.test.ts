import fc from "fast-check";
import { test } from "vitest";
import { run } from "./run.ts";
import { ADA_ON_BOTH, anyStep, formatSteps } from "./steps/index.ts";
import { Violation } from "./violation.ts";

const { env } = process;
const SEED = Number(env.SIMULATION_SEED ?? 1);
const RUNS = Number(env.SIMULATION_RUNS ?? 15);
const LEFT_OUT = env.SIMULATION_WITHOUT?.split(",") ?? [];
const MAX_STEPS = 60;

const kindOf = (error: unknown) => (error instanceof Violation ? error.invariant : "error");

test("whatever happens, every move ends up on the server once", { timeout: 0 }, async () => {
  const histories = fc.tuple(
    fc.constantFrom([], ADA_ON_BOTH),
    fc.array(anyStep(LEFT_OUT), { maxLength: MAX_STEPS, size: "max" }),
  );
  let stepsRun = 0;
  let found: string | undefined;
  const property = fc.asyncProperty(histories, async (parts) => {
    if (!found) stepsRun += parts.flat().length;
    await run(parts.flat()).catch((error) => {
      // Shrinking keeps to the first kind of failure, or it would drift to another fault.
      found ??= kindOf(error);
      if (kindOf(error) === found) throw error;
    });
  });
  // fast-check's bias would spend most of a quick run on very short histories.
  const result = await fc.check(property, { seed: SEED, numRuns: RUNS, unbiased: true });
  console.log(`The sync simulation ran ${stepsRun} steps in ${result.numRuns} runs.`);
  if (!result.counterexample) return;
  const steps = formatSteps(result.counterexample[0].flat());
  throw new Error(`These steps fail:\n${steps}\n`, { cause: result.errorInstance });
});
