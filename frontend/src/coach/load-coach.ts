// Downloads a variant's weights. The service worker keeps them all, for offline play.

import type { Variant } from "../engine/variants.ts";
import { Coach } from "./coach.ts";
import { Network, WEIGHT_COUNT } from "./network.ts";

const FOLDER = "../../../games/coach/weights";
const ADDRESSES = import.meta.glob<string>("../../../games/coach/weights/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

const coaches = new Map<string, Promise<Coach>>();

/** After a failure, the next call tries again. */
export function loadCoach({ id }: Variant): Promise<Coach> {
  const coach = coaches.get(id) ?? download(id);
  coaches.set(id, coach);
  coach.catch(() => coaches.delete(id));
  return coach;
}

async function download(variantId: string): Promise<Coach> {
  const response = await fetch(ADDRESSES[`${FOLDER}/${variantId}.bin`]);
  const weights = new Int8Array(await response.arrayBuffer());
  // An error page, or a hotel's sign-in page, must not be taken for weights.
  if (weights.length !== WEIGHT_COUNT) throw new Error("The coach's weights did not arrive.");
  return new Coach(new Network(weights));
}
