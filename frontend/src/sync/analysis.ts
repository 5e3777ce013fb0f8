import { myGames, updateGame } from "../store/games.ts";
import { api, gamePath, type Schemas } from "./api.ts";
import { answerTo, isRefused } from "./http.ts";

export type Analysis = Schemas["Analysis"];

const PATH = "/api/v1/games/{game_id}/analysis";
const POLL_MS = 500;

export async function askSolver(id: string): Promise<Analysis> {
  const analysis = await answerTo(api.POST(PATH, gamePath(id)));
  await markAssisted(id, analysis.seq);
  return analysis;
}

export const readAnalysis = (id: string): Promise<Analysis> =>
  answerTo(api.GET(PATH, gamePath(id)));

/** Asks the solver about a game, and yields its findings as they grow. */
export async function* analyse(id: string, signal: AbortSignal): AsyncGenerator<Analysis> {
  let analysis = await askSolver(id);
  while (!signal.aborted) {
    yield analysis;
    if (analysis.done) return;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    try {
      analysis = await readAnalysis(id);
    } catch (error) {
      // The work outlasts a lost connection or a restart, so the waiting does too.
      if (isRefused(error, "not_found")) throw error;
    }
  }
}

/** The server has just done the same. The device must know too, in case the game is won offline. */
export async function markAssisted(id: string, seq: number): Promise<void> {
  for (const { key } of (await myGames()).filter((game) => game.id === id)) {
    await updateGame(key, (game) => ({ ...game, assistedFrom: game.assistedFrom ?? seq }));
  }
}
