// What goes wrong on the network and the server.

import fc from "fast-check";
import type { Device } from "../browser/device.ts";
import { FAST_MS, type Loss } from "../browser/network.ts";
import { holds } from "../model/ledger.ts";
import { choice, device, pick, step } from "./step.ts";

const seconds = fc.constantFrom(1, 10, 60);

export function mendNetwork(device: Device): void {
  Object.assign(device.network, { delayMs: FAST_MS, losses: [], refusal: null });
  device.setOnline(true);
}

export const failures = {
  offline: step(4, { device }, (world, { device }) => world.devices[device].setOnline(false)),

  online: step(4, { device }, (world, { device }) => mendNetwork(world.devices[device])),

  slow: step(2, { device }, (world, { device }) => {
    world.devices[device].network.delayMs = 700;
  }),

  lose: step(
    5,
    {
      device,
      of: fc.constantFrom<Loss>("request", "answer"),
      after: fc.nat(3),
      silent: fc.boolean(),
    },
    (world, { device, of, after, silent }) => {
      world.devices[device].network.losses.push(...Array(after).fill(null), { of, silent });
    },
  ),

  refuse: step(
    3,
    { device, status: fc.constantFrom(429, 500), seconds },
    (world, { device, status, seconds }) => {
      world.devices[device].network.refusal = { status, until: Date.now() + 1000 * seconds };
    },
  ),

  /** From now until the end, one game is not found. */
  notFound: step(1, { choice }, (world, { choice }) => {
    const id = pick([...world.server.db.games.keys()].toReversed(), choice);
    for (const { network } of Object.values(world.devices)) if (id) network.missingGames.add(id);
  }),

  backUp: step(3, {}, (world) => {
    world.backup = world.server.backUp();
  }),

  restore: step(2, {}, async (world) => {
    const devices = Object.values(world.devices);
    const reading = Promise.all(devices.map((device) => device.storedGames()));
    const stored = (await world.until("Reading the stores", reading)) ?? [];
    const players = devices.map((device) => world.playerOn(device)?.id);
    const before = [...world.server.db.games.values()];
    world.server.restore(world.backup);
    world.wasRestored = true;
    // Undoing a sign-in gives games back to a guest whose cookie is gone, which is to lose them.
    const after = [...world.server.db.games.values()].filter(({ id, player }) =>
      before.every((game) => game.id !== id || game.player === player),
    );
    for (const [family, line] of world.ledger.lines()) {
      if (!holds(before, family, line) || holds(after, family, line)) continue;
      line.keptBy = new Set(devices.filter((_, index) => holds(stored[index], family, line)));
    }
    for (const [index, device] of devices.entries()) {
      device.lostSession ||= world.playerOn(device)?.id !== players[index];
    }
  }),
};
