export type Invariant =
  "kept" | "hints" | "once" | "owner" | "private" | "statistics" | "clock" | "quiet" | "responsive";

export class Violation extends Error {
  constructor(
    readonly invariant: Invariant,
    message: string,
  ) {
    super(`[${invariant}] ${message}`);
  }
}

export function ensure(holds: unknown, invariant: Invariant, otherwise: string): asserts holds {
  if (!holds) throw new Violation(invariant, otherwise);
}
