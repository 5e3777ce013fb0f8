import createClient from "openapi-fetch";
import { answerTo, send } from "./http.ts";
import type { components, paths } from "./schema.d.ts";

export type Schemas = components["schemas"];
export type VariantId = Schemas["Game"]["variant"];

export const api = createClient<paths>({ fetch: send });

export const gamePath = (id: string) => ({ params: { path: { game_id: id } } });

export const fetchRecord = (id: string): Promise<Schemas["GameRecord"]> =>
  answerTo(api.GET("/api/v1/games/{game_id}/record", gamePath(id)));
