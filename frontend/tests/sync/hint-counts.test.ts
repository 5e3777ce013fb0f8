import { expect, test } from "vitest";
import { Announcer } from "../../src/session/announcer.ts";
import { HintController } from "../../src/session/hint-controller.ts";
import { whyText } from "../../src/session/hint-text.ts";
import { gameOf, rowOf } from "../../src/store/rows.ts";
import { withUnsaved } from "../../src/store/unsaved-moves.ts";
import { passSeconds, server, settle } from "../fakes/browser.ts";
import { ADA } from "../fakes/server.ts";
import { openTab, play } from "../fakes/tab.ts";

async function atTheTable() {
  server.player = ADA;
  const tab = await openTab();
  await tab.syncAll();
  const key = await tab.store([]);
  return { tab, key, session: await tab.sit(key) };
}

test("each different hint in a position counts once", async () => {
  const { tab, key, session } = await atTheTable();
  const hints = new HintController(session, new Announcer());
  for (let press = 0; press < 6; press++) hints.next();
  await settle();
  expect((await tab.read(key)).hints).toBe(4);
});

test("a hint that was shown before its words came gets them, and does not count again", async () => {
  const { session } = await atTheTable();
  const announcer = new Announcer();
  const hints = new HintController(session, announcer);
  hints.next();
  const plain = announcer.notice.value?.text;
  hints.explainWith({ whyText, blockersText: () => "" });
  expect(announcer.notice.value?.text).toBe(`${plain} That turns up a card.`);
  expect(session.game.value.hints).toBe(1);
});

test("moves made offline each bring the count of their own moment, after a reload too", async () => {
  const { tab, key, session } = await atTheTable();
  server.isDown = true;
  await play(session, "ce");
  session.countHint();
  session.countHint();
  await settle();
  session.close();
  await play(await tab.sit(key), "i*");
  server.isDown = false;
  await passSeconds(70);
  expect(server.game(key).hintCounts).toEqual([0, 2]);
});

test("hints in two tabs add up", async () => {
  const { key, session } = await atTheTable();
  const other = await (await openTab()).sit(key);
  session.countHint();
  other.countHint();
  await play(session, "ce");
  expect(server.game(key).hintCounts).toEqual([2]);
});

test("moves that an older version made go without a count", async () => {
  const { tab, key, session } = await atTheTable();
  server.isDown = true;
  await play(session, "ce");
  await tab.append(key, "i*");
  await settle();
  await play(session, "deal");
  server.isDown = false;
  await passSeconds(70);
  expect(server.game(key).hintCounts).toEqual([0, null, 0]);
  const { hints: _, hintCounts: __, ...released } = rowOf(await tab.read(key));
  expect(gameOf(released)).toMatchObject({ hints: 0, hintCounts: [] });
});

test("a hint that no move follows is reported, but only after the moves before it", async () => {
  const { tab, key, session } = await atTheTable();
  tab.keepHintsReported(session.game);
  await play(session, "ce");
  server.intercept = (request) =>
    request.endsWith("moves") ? Response.json({ code: "unavailable" }, { status: 503 }) : undefined;
  await play(session, "i*");
  session.countHint();
  await settle();
  expect(server.count("hint")).toBe(0);
  server.intercept = () => undefined;
  await passSeconds(70);
  expect(server.game(key)).toMatchObject({ hints: 1, hintCounts: [0, 0] });
  expect(server.count("hint")).toBe(1);
});

test("another device's hints are added to, and a fork keeps them", async () => {
  const { tab, key, session } = await atTheTable();
  await play(session, "ce");
  server.game(key).hints = 3;
  await tab.syncAll();
  session.countHint();
  await play(session, "i*");
  expect(server.game(key).hintCounts).toEqual([0, 4]);

  server.answer(`games/${key}/moves`, { seq: 2, moves: ["gb"], hints: [7] });
  await play(session, "deal");
  await passSeconds(5);
  const fork = await tab.read(key);
  expect(fork).toMatchObject({ forkOf: key, hints: 7 });
  expect(server.game(fork.id).hintCounts).toEqual([0, 4, 4]);
});

test("help that began offline arrives with the moves, so the earlier ones still count", async () => {
  const { key, session } = await atTheTable();
  server.isDown = true;
  await play(session, "ce", "i*");
  session.change((game) => ({ ...game, assistedFrom: 2 }));
  await play(session, "deal");
  server.isDown = false;
  await passSeconds(70);
  expect(server.game(key)).toMatchObject({ log: ["ce", "i*", "deal"], assistedFrom: 2 });
});

test("moves that a closing page saved keep the help that went with them", async () => {
  const { session } = await atTheTable();
  const stored = session.game.value;
  const help = { log: ["ce"], hints: 1, hintCounts: [1], assistedFrom: 0 };
  expect(withUnsaved(stored, { ...stored, ...help })).toMatchObject(help);
});
