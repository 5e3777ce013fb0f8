import { expect, test } from "vitest";
import { IRMGARD } from "../../src/engine/variants.ts";
import type { Schemas } from "../../src/sync/api.ts";
import { openTab } from "../fakes/tab.ts";

const DEAL = { variant: IRMGARD, seed: "1" };

test.each(["race.1", "daily.2026-01-01"])("a link to a deal does not resume %s", async (topic) => {
  const tab = await openTab();
  await tab.store(["ce"], { topic, elapsed: 7200 });
  expect(await tab.openDeal(DEAL)).toMatchObject({ log: [], topic: null, elapsed: 0 });
});

test("a link to a deal resumes an ordinary game of it", async () => {
  const tab = await openTab();
  const key = await tab.store(["ce"], { touchedAt: 1 });
  await tab.store(["deal"], { topic: "race.1" });
  expect((await tab.openDeal(DEAL)).key).toBe(key);
});

test("playing on from a review counts a card that was banked twice once", async () => {
  const tab = await openTab();
  const parent = { id: "parent", variant: "irmgard", seed: "1", fork_of: null } as Schemas["Game"];
  const fork = await tab.forkAssisted(parent, ["i*", "undo", "i*", "undo"]);
  expect(fork).toMatchObject({ mostBanked: 1, forkOf: "parent", assistedFrom: 0 });
});
