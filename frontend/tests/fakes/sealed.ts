import { masked } from "../../src/engine/position.ts";
import { dealt, layout } from "../vectors.ts";

/** The fields of a stored game of Irmgard's first deal, while the server keeps its seed. */
export const SEALED = {
  seed: null,
  opening: layout(masked(dealt({ variant: "irmgard", seed: "1" }))),
  acked: 0,
};
