import fc from "fast-check";
import { DEVICES, TABS, type World } from "../world.ts";

export interface StepKind<Fields> {
  /** How often it comes up, beside the other kinds. */
  weight: number;
  fields: { [Name in keyof Fields]: fc.Arbitrary<Fields[Name]> };
  /** It does nothing where it makes no sense, so that any list of steps can be run. */
  run(world: World, fields: Fields): Promise<void> | void;
}

export const step = <Fields>(
  weight: number,
  fields: StepKind<Fields>["fields"],
  run: StepKind<Fields>["run"],
): StepKind<Fields> => ({ weight, fields, run });

export const tab = fc.constantFrom(...TABS);
export const device = fc.constantFrom(...DEVICES);

/** Picks from whatever there is to choose among when the step is run. */
export const choice = fc.nat(11);

export const pick = <T>(items: readonly T[], index: number): T | undefined =>
  items[index % items.length];
