// What a player does at the table, in a review and on the statistics page.

import fc from "fast-check";
import { parseMove } from "../../../src/engine/notation.ts";
import { legalMoves } from "../../../src/engine/rules.ts";
import type { Session } from "../../../src/session/session.ts";
import type { Page } from "../browser/page.ts";
import { checkClock, checkNotOvercounted, checkPrivate } from "../model/invariants.ts";
import { gamesOf } from "../server/games.ts";
import wins from "../wins.json" with { type: "json" };
import type { Tab, World } from "../world.ts";
import { choice, pick, step, tab } from "./step.ts";

const WINS = new Map(Object.entries(wins).map(([seed, line]) => [seed, line.split(" ")]));

const STORING_A_WIN_MS = 3000;

async function tablePage(world: World, tab: Tab): Promise<Page> {
  world.turnTo(tab);
  return tab.page?.app.table() ? tab.page : world.load(tab, "/");
}

async function deal(world: World, tab: Tab): Promise<void> {
  const page = await tablePage(world, tab);
  const seed = [...WINS.keys()][world.dealtSeeds.size] ?? String(1000 + world.dealtSeeds.size);
  world.dealtSeeds.add(seed);
  await world.until("Dealing", page.app.deal(seed), page);
}

/** Plays in this tab, dealing first if need be, and writes down what was played. */
async function play(world: World, tab: Tab, act: (session: Session) => void): Promise<void> {
  await world.reachFor(tab);
  const shown = (await tablePage(world, tab)).app.table();
  const { seed, log } = shown?.game.peek() ?? {};
  const isFresh = world.dealtSeeds.has(seed ?? "") && !world.ledger.families.has(seed ?? "");
  if (shown?.won.peek() || (!log?.length && !isFresh)) await deal(world, tab);
  const { page, device } = tab;
  const session = page?.app.table();
  if (!page || !session) return;
  checkPrivate(world, page);
  const before = session.game.peek();
  act(session);
  world.touch(page);
  device.lastMove = { tab, at: Date.now() };
  const game = session.game.peek();
  if (game.log.length === before.log.length) return;
  const family = world.ledger.familyOn(game.seed as string, device.person);
  const line = {
    log: game.log,
    device,
    at: Date.now(),
    won: session.won.peek(),
    assisted: device.reviewed.has(game.key),
    hints: game.hints,
    seconds: world.tableTime.bounds(family, before.log, device),
    keptBy: device.storage === "working" ? null : new Set([page]),
  };
  family.lines.push(line);
  checkClock(family, line.seconds, session.seconds, "The table");
}

function win(session: Session): void {
  const line = WINS.get(session.game.peek().seed as string) ?? [];
  const { moves } = session.logState.peek();
  const parting = moves.findIndex((move, index) => move !== line[index]);
  if (parting >= 0) session.undoTo(parting);
  for (const move of line.slice(session.logState.peek().moves.length))
    session.play(parseMove(move));
}

/** Reviews the game on the table. Gives nothing if the server could not be asked. */
async function review(world: World, tab: Tab) {
  const game = (await tablePage(world, tab)).app.table()?.game.peek();
  const family = world.ledger.families.get(game?.seed ?? "");
  if (!game?.log.length || !family) return;
  const page = await world.load(tab, `/review/${game.id}`);
  family.reviewed = true;
  const asking = page.app.review(game.id).catch(() => undefined);
  const answer = await world.until("Reviewing", asking, page);
  if (answer && tab.device.storage === "working") tab.device.reviewed.add(game.key);
  return answer && { ...answer, family, page, game };
}

export const playing = {
  deal: step(3, { tab }, (world, { tab }) => deal(world, world.tabs[tab])),

  move: step(20, { tab, choice }, (world, { tab, choice }) =>
    play(world, world.tabs[tab], (session) => {
      const move = pick(legalMoves(session.position.peek()), choice);
      if (move) session.play(move);
    }),
  ),

  undo: step(3, { tab }, (world, { tab }) => play(world, world.tabs[tab], (s) => s.undo())),

  /** Sees a hint, and moves on it or not. */
  hint: step(4, { tab, choice }, (world, { tab, choice }) =>
    play(world, world.tabs[tab], (session) => {
      const family = world.ledger.families.get(session.game.peek().seed as string);
      if (!family) return;
      family.hints++;
      session.countHint();
      const move = pick(legalMoves(session.position.peek()), choice);
      if (move && choice % 2 === 0) session.play(move);
    }),
  ),

  win: step(2, { tab }, async (world, { tab }) => {
    await play(world, world.tabs[tab], win);
    // A whole game at once takes a while to store, and no player is in another tab by then.
    const { lastMove } = world.tabs[tab].device;
    if (lastMove) lastMove.at += STORING_A_WIN_MS;
  }),

  think: step(6, { seconds: fc.constantFrom(3, 20, 90) }, (world, { seconds }) =>
    world.wait(1000 * seconds),
  ),

  /** Opens one of the player's games from their history, the latest by default. */
  resume: step(8, { tab, choice }, async (world, { tab, choice }) => {
    const games = gamesOf(world.server.db, world.playerOn(world.tabs[tab].device));
    const game = pick(games.filter(({ log }) => log.length > 0).toReversed(), choice);
    if (game) await world.load(world.tabs[tab], `/games/${game.id}`);
  }),

  review: step(2, { tab }, async (world, { tab }) => {
    const reviewed = await review(world, world.tabs[tab]);
    if (!reviewed) return;
    await world.wait(1000);
    await world.load(world.tabs[tab], `/games/${reviewed.game.id}`);
  }),

  playOn: step(2, { tab, choice }, async (world, { tab, choice }) => {
    const reviewed = await review(world, world.tabs[tab]);
    if (!reviewed) return;
    const { family, moves, page } = reviewed;
    const { device } = world.tabs[tab];
    const log = moves.slice(0, Math.min(choice + 1, moves.length, 100));
    const id = await world.until("Playing on", reviewed.playOn(log.length), page);
    family.playedOn++;
    const keptBy = device.storage === "working" ? null : new Set([page]);
    const seconds = { least: 0, most: Number.POSITIVE_INFINITY };
    if (log.length > 0) {
      family.lines.push({
        log,
        device,
        at: Date.now(),
        won: false,
        assisted: true,
        hints: 0,
        seconds,
        keptBy,
      });
    }
    const game = (await world.load(world.tabs[tab], `/games/${id}`)).app.table()?.game.peek();
    if (game && game.id === id) device.reviewed.add(game.key);
  }),

  statistics: step(3, { tab }, async (world, { tab }) => {
    const page = await world.load(world.tabs[tab], "/stats");
    const shown = await world.until("Showing statistics", page.app.statistics(), page);
    if (shown) checkNotOvercounted(world, world.tabs[tab].device, shown);
  }),
};
