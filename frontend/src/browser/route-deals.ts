import type { Deal } from "../engine/deal.ts";
import { getVariant, IRMGARD } from "../engine/variants.ts";
import type { RouteParams } from "./app-routes.ts";

export const variantOf = ({ variant }: RouteParams) => (variant ? getVariant(variant) : IRMGARD);

/** The site's own links have a plain number, which needs no code to tidy it. */
export async function dealOf(params: RouteParams): Promise<Deal> {
  const [variant, seed] = [variantOf(params), params.seed];
  if (/^[1-9]\d{0,19}$/.test(seed)) return { variant, seed };
  return (await import("../engine/seeds.ts")).parseDeal(seed, variant);
}
