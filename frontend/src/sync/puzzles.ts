// Gets puzzles from the server, or without it from those that came with the app.

import { SUITS } from "../engine/cards.ts";
import { getVariant } from "../engine/variants.ts";
import { cachedResponse, fetchAndCache } from "../store/response-cache.ts";
import { ownUnsent } from "../store/unsent-practice.ts";
import { api, type Schemas } from "./api.ts";
import { answerTo, isRefused } from "./http.ts";
import { reachable } from "./loop.ts";
import { submit, uploadPractice } from "./practice.ts";
import {
  hidden,
  near,
  ofTheDay,
  type Puzzle,
  shippedPuzzles,
  type Theme,
} from "./shipped-puzzles.ts";

export type Progress = Schemas["PuzzleProgress"];

// As in games/puzzles.
const NEWCOMER_RATING = 1000;
const BELOW_THE_PLAYER = 100;
/** On a poor connection, waiting any longer is worse than a puzzle from this device. */
const SERVER_WAIT_MS = 4000;

export const refreshProgress = (): Promise<Progress> =>
  fetchAndCache("puzzles", () => answerTo(api.GET("/api/v1/me/puzzles")));

export async function lastProgress(): Promise<Progress | undefined> {
  const progress = await cachedResponse<Progress>("puzzles");
  return progress?.daily && Array.isArray(progress.history) ? progress : undefined;
}

export const bestRush = (progress: Progress | undefined): number =>
  Math.max(progress?.best_rush ?? 0, ...ownUnsent("rush").map(({ score }) => score));

/** Returns the attempt's key. */
export function submitAttempt(puzzle: string, moves: string[]): string {
  const key = submit({ kind: "attempt", puzzle, moves });
  void triedHere().then((tried) => fetchAndCache("tried", async () => [...tried.add(puzzle)]));
  return key;
}

export async function nextPuzzle(theme?: Theme): Promise<Puzzle> {
  const tried = await triedHere();
  const untried = (puzzles: Puzzle[]) => {
    const fresh = puzzles.filter(({ id }) => !tried.has(id));
    return fresh.length > 0 ? fresh : puzzles;
  };
  return fromServerOr(
    async () => {
      await uploadPractice();
      const params = { query: { count: 3, theme } };
      const { results } = await answerTo(api.GET("/api/v1/puzzles", { params }));
      return untried(results.map(puzzleOf))[0];
    },
    async (puzzles) => {
      const themed = puzzles.filter(({ themes }) => !theme || themes.includes(theme));
      const rating = (await lastProgress())?.rating ?? NEWCOMER_RATING;
      return near(untried(themed), rating - BELOW_THE_PLAYER);
    },
  );
}

export const puzzleById = (id: string): Promise<Puzzle> =>
  fromServerOr(
    () => fetchPuzzle(id),
    (puzzles) => puzzles.find((puzzle) => puzzle.id === id.toLowerCase()),
  );

export const dailyPuzzle = (): Promise<Puzzle> =>
  fromServerOr(
    async () => fetchPuzzle((await refreshProgress()).daily.id),
    (puzzles) => ofTheDay(puzzles, Date.now()),
  );

async function triedHere(): Promise<Set<string>> {
  const cached = await cachedResponse<string[]>("tried");
  const unsent = ownUnsent("attempt").map(({ puzzle }) => puzzle);
  return new Set([...(Array.isArray(cached) ? cached : []), ...unsent]);
}

/** If this device does not have the puzzle either, the server's answer is awaited after all. */
async function fromServerOr(
  ask: () => Promise<Puzzle>,
  choose: (shipped: Puzzle[]) => Puzzle | undefined | Promise<Puzzle | undefined>,
): Promise<Puzzle> {
  const asked = ask();
  const timeout = new Promise<undefined>((resolve) =>
    setTimeout(resolve, reachable.peek() ? SERVER_WAIT_MS : 0),
  );
  const answered = await Promise.race([asked, timeout]).catch((error) =>
    isRefused(error, "not_found") ? Promise.reject(error) : undefined,
  );
  return answered ?? (await shippedPuzzles().then(choose, () => undefined)) ?? asked;
}

const fetchPuzzle = async (id: string): Promise<Puzzle> =>
  puzzleOf(
    await answerTo(api.GET("/api/v1/puzzles/{puzzle_id}", { params: { path: { puzzle_id: id } } })),
  );

const puzzleOf = ({ variant, board, ...puzzle }: Schemas["Puzzle"]): Puzzle => ({
  ...puzzle,
  position: {
    variant: getVariant(variant),
    columns: board.columns.map(({ down, up }) => ({ down: hidden(down), up })),
    stock: hidden(board.stock),
    foundations: [...SUITS].flatMap((suit) => board.foundations[suit]),
  },
});
