// Trying puzzles, and where the attempts must end up.

import { ensure } from "../violation.ts";
import type { World } from "../world.ts";
import { step, tab } from "./step.ts";

export const puzzles = {
  tryPuzzle: step(5, { tab }, async (world, fields) => {
    const tab = world.tabs[fields.tab];
    world.turnTo(tab);
    const page = tab.page?.app.table() ? tab.page : await world.load(tab, "/");
    const { account, person } = tab.device;
    // Until the page knows who has signed in, whose attempt it is would be anybody's guess.
    if (page.app.shownName() !== (account?.name ?? null)) return;
    const puzzle = String(world.triedPuzzles.size).padStart(10, "0");
    world.triedPuzzles.set(puzzle, person);
    page.app.giveUpPuzzle(puzzle);
  }),
};

/** No device sends an attempt again after a restore, or keeps one without storage. */
export function checkPuzzles(world: World): void {
  if (world.wasRestored || world.losesPuzzles) return;
  const { attempts, players } = world.server.db;
  for (const [puzzle, person] of world.triedPuzzles) {
    const rows = [...attempts.values()].filter((attempt) => attempt.puzzle === puzzle);
    const owners = JSON.stringify(rows.map(({ player }) => players.get(player)?.name));
    const right = JSON.stringify([person.resolved.name]);
    ensure(owners === right, "owner", `Puzzle ${puzzle} is under ${owners}, not ${right}.`);
  }
}
