import { plural } from "@lingui/core/macro";

/** For a count that stands alone. A sentence has its own plural, so that its grammar can follow. */
export const moveCount = (count: number): string =>
  plural(count, { one: "# move", other: "# moves" });
