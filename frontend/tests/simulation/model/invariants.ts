// What must hold. Each check compares the ledger with what the server has or a page shows.

import { isDeepStrictEqual } from "node:util";
import { EMPTY_TALLY, type Tally } from "../../../src/stats/tally.ts";
import { startsWith } from "../../../src/store/game.ts";
import type { Activity } from "../browser/device.ts";
import type { Page } from "../browser/page.ts";
import { gamesOf, isWon } from "../server/games.ts";
import type { ServerGame } from "../server/state.ts";
import { statistics } from "../server/views.ts";
import { ensure } from "../violation.ts";
import type { UsedDevice, World } from "../world.ts";
import { type Family, holds, isOwed, type Line } from "./ledger.ts";

const CLOCK_ERROR_SECONDS = 0.5;
const RUNAWAY_REQUESTS = 1000;
const LOADING_MS = 50;
const BURST = { requests: 100, ms: 10_000 };

const short = (log: readonly string[]) =>
  log.length > 8 ? `"${log.slice(0, 8).join(" ")} … (${log.length})"` : `"${log.join(" ")}"`;

const serverGames = (world: World, device: UsedDevice): ServerGame[] =>
  gamesOf(world.server.db, world.playerOn(device)).filter(({ log }) => log.length > 0);

/** A page shows nothing of anyone but the device's present player. */
export function checkPrivate(world: World, page: Page): void {
  const { person, name } = page.device as UsedDevice;
  const game = page.app.table()?.game.peek();
  const owner = game?.log.length && world.ledger.families.get(game.seed as string)?.owner.resolved;
  ensure(!owner || owner === person, "private", `${name} shows another's game, ${game?.seed}.`);
  const shown = page.app.shownName();
  ensure(!shown || shown === person.name, "private", `${name} still shows the name ${shown}.`);
}

export function checkClock(
  family: Family,
  bounds: Line["seconds"],
  seconds: number,
  where: string,
) {
  const { least, most } = bounds;
  ensure(
    least - CLOCK_ERROR_SECONDS <= seconds && seconds <= most + CLOCK_ERROR_SECONDS,
    "clock",
    `${where} has ${seconds} s for game ${family.seed}, not between ${least} and ${most}.`,
  );
}

/** Whatever a device has not heard of yet, it never counts more than was played and won. */
export function checkNotOvercounted(world: World, device: UsedDevice, shown: Tally): void {
  const families = world.ledger.familiesOf(device.person);
  const isTrueWin = (line: Line) => line.won && !(line.assisted && line.device === device);
  const won = families.filter(({ lines }) => lines.some(isTrueWin)).length;
  ensure(
    shown.played <= families.length && shown.won <= won,
    "statistics",
    `${device.name} shows ${shown.played} played and ${shown.won} won, of ${families.length} and ${won}.`,
  );
}

/** Each move of this device's player is on the server, under that player. */
export function checkKept(
  world: World,
  device: UsedDevice,
  isDue: (family: Family, line: Line) => boolean,
) {
  const games = serverGames(world, device);
  for (const family of world.ledger.familiesOf(device.person)) {
    for (const line of family.lines.filter((line) => isOwed(line) && isDue(family, line))) {
      const message = `The server lacks ${short(line.log)} of game ${family.seed}, played on ${line.device.name}.`;
      ensure(holds(games, family, line), "kept", message);
    }
  }
}

/** The server has nothing of this device's player but what they played, and that once. */
export function checkServerGames(world: World, device: UsedDevice): void {
  const name = world.playerOn(device)?.name ?? null;
  ensure(name === device.person.name, "owner", `The server takes ${device.name} for ${name}.`);
  const games = serverGames(world, device);
  for (const { seed } of games) {
    const owner = world.ledger.families.get(seed)?.owner.resolved;
    ensure(owner === device.person, "owner", `${name ?? "A guest"} has another's game, ${seed}.`);
  }
  for (const family of world.ledger.familiesOf(device.person)) {
    checkFamily(
      world,
      family,
      games.filter(({ seed }) => seed === family.seed),
    );
  }
}

function checkFamily(world: World, family: Family, games: ServerGame[]): void {
  const { seed, lines } = family;
  const repeats = games.filter((game, index) =>
    games.some(
      ({ log }, i) => startsWith(log, game.log) && (log.length > game.log.length || i < index),
    ),
  );
  ensure(repeats.length <= family.playedOn, "once", `The server has game ${seed} twice.`);
  const { played, won } = statistics(games);
  ensure(played <= 1, "once", `The server counts game ${seed} as ${played} games.`);
  const wins = lines.filter((line) => line.won);
  ensure(
    won === 0 || wins.some((line) => !line.assisted),
    "statistics",
    `The win of game ${seed} was assisted.`,
  );
  ensure(
    won === 1 || family.reviewed || !games.some(isWon),
    "statistics",
    `Game ${seed} was not assisted.`,
  );
  for (const game of games) {
    const wasPlayed = lines.some(({ log }) => startsWith(log, game.log));
    ensure(wasPlayed, "once", `Nobody played ${short(game.log)} in game ${seed}.`);
    // A game's own moves carried at least the least count with which that log was played.
    const counts = lines.filter(({ log }) => log.join() === game.log.join()).map((l) => l.hints);
    const fewest = counts.length > 0 ? Math.min(...counts) : 0;
    ensure(
      fewest <= game.hints && game.hints <= family.hints,
      "hints",
      `The server has ${game.hints} hints for game ${seed}, not between ${fewest} and ${family.hints}.`,
    );
    const same = lines
      .filter(({ log }) => log.join() === game.log.join())
      .map((line) => line.seconds);
    if (same.length === 0) continue;
    // An unfinished game's upload may bring the time since its last move too.
    const most = isWon(game)
      ? Math.max(...same.map(({ most }) => most))
      : world.tableTime.total(family);
    const least = Math.min(...same.map(({ least }) => least));
    checkClock(family, { least, most }, game.seconds ?? 0, "The server");
  }
}

export function checkStatisticsAgree(
  world: World,
  device: UsedDevice,
  shown: Tally | undefined,
): void {
  const figures = statistics(serverGames(world, device));
  for (const name of Object.keys(EMPTY_TALLY) as (keyof Tally)[]) {
    ensure(
      isDeepStrictEqual(shown?.[name], figures[name]),
      "statistics",
      `${device.name} shows ${shown?.[name]} for ${name}, and the server has ${figures[name]}.`,
    );
  }
}

/** No device sends requests as fast as they are answered. */
export function checkNoBurst({ activity, devices, ledger }: World): void {
  for (const device of Object.values(devices)) {
    // Each move may try the network, and a simulated win is many moves at once.
    const wins = [...ledger.lines()].filter(([, line]) => line.won && line.device === device);
    const done = activity.filter((each) => each.device === device.name);
    // Each page asks who is playing and what has changed, however fast the player reloads.
    const loads = done.filter(({ kind, what }) => kind === "step" && what.startsWith("load "));
    const sent = done
      .filter(({ kind }) => kind === "request")
      .filter(({ at }) => loads.every((load) => at < load.at || at > load.at + LOADING_MS))
      .filter(({ at }) => wins.every(([, win]) => at < win.at || at > win.at + 3000));
    const last = sent.find(({ at }, i) => at - (sent[i - BURST.requests]?.at ?? 0) < BURST.ms);
    ensure(!last, "quiet", `${device.name} is sending ${last?.what} in a tight loop.`);
  }
}

/** Ends a run at once, since simulating minutes of a tight loop would take minutes. */
export function checkNoRunaway(activity: Activity[]): void {
  const sent = activity.filter(({ kind }) => kind === "request");
  const last = sent.at(-1);
  ensure(
    sent.length < RUNAWAY_REQUESTS,
    "quiet",
    `${last?.device} is sending ${last?.what} in a tight loop.`,
  );
}

/** With nothing left to do, there are only heartbeats, and a running clock being saved. */
export function checkIdle(activity: Activity[], seconds: number): void {
  const request = activity.find(({ kind }) => kind === "request");
  ensure(!request, "quiet", `${request?.device} is still sending ${request?.what}`);
  const uses = activity.filter(({ kind }) => kind === "write" || kind === "transaction");
  ensure(
    uses.length <= 8 * seconds,
    "quiet",
    `Storage was used ${uses.length} times in ${seconds} s.`,
  );
}
