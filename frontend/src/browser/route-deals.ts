import { parseDeal } from "../engine/seeds.ts";
import { getVariant, IRMGARD } from "../engine/variants.ts";
import type { RouteParams } from "./app-routes.ts";

export const variantOf = ({ variant }: RouteParams) => (variant ? getVariant(variant) : IRMGARD);

export const dealOf = (params: RouteParams) => parseDeal(params.seed, variantOf(params));
