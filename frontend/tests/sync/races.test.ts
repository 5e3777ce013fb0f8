import { expect, test } from "vitest";
import { passSeconds, server } from "../fakes/browser.ts";
import { ADA, refusal } from "../fakes/server.ts";
import { openTab } from "../fakes/tab.ts";

/** Gives up with one move unsent. `onMoves` may replace the server's answer to its upload. */
async function giveUp(onMoves: (route: string) => Response | Promise<Response>) {
  server.player = ADA;
  const tab = await openTab();
  const key = await tab.store(["ce"]);
  await tab.syncAll();
  await tab.updateGame(key, (game) => ({ ...game, topic: "race.1", log: ["ce", "i*"] }));
  let counted: string[] | undefined;
  server.intercept = (request) => {
    if (request.endsWith("moves")) return onMoves(`games/${key}/moves`);
    if (!request.endsWith("leave")) return undefined;
    counted = server.game(key).log;
    return Response.json({});
  };
  const problem = tab.giveUpRace("1").then(
    () => undefined,
    (error) => error.message,
  );
  await passSeconds(2);
  return { problem: await problem, counted };
}

test("giving up waits for the moves that are on their way", async () => {
  const slowly = async (route: string) => {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return Response.json(server.answer(route, { seq: 1, moves: ["i*"] }));
  };
  expect(await giveUp(slowly)).toEqual({ counted: ["ce", "i*"] });
});

test("a racer whose moves cannot be uploaded is told so, and stays in the race", async () => {
  const problem = expect.stringContaining("have not reached the server");
  expect(await giveUp(() => refusal(500, "error"))).toEqual({ problem });
});

test("a racer whose moves are refused for good can still give up", async () => {
  expect(await giveUp(() => refusal(422, "illegal_move"))).toEqual({ counted: ["ce"] });
});
