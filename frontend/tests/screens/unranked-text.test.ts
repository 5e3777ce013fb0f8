import { expect, test } from "vitest";
import { server } from "../fakes/browser.ts";
import { ADA, NOBODY, refusal } from "../fakes/server.ts";
import { openTab } from "../fakes/tab.ts";

test("the win dialog says that it is checking only while moves are on their way", async () => {
  server.player = ADA;
  const tab = await openTab();
  const { unrankedText } = await import("../../src/screens/play/unranked-text.ts");
  const key = await tab.store(["ce"]);
  const textAfterSync = async () => {
    await tab.syncAll();
    return unrankedText(await tab.read(key));
  };
  expect(await textAfterSync()).toBeUndefined();
  const uploaded = await tab.read(key);

  await tab.append(key, "deal");
  expect(unrankedText(await tab.read(key))).toBe("Checking your moves…");
  server.intercept = (request) => (request.endsWith("moves") ? refusal(500, "error") : undefined);
  expect(await textAfterSync()).toContain("They will be sent again");

  server.player = NOBODY;
  expect(await textAfterSync()).toContain("signed out, so the server does not have this win");
  expect(unrankedText(uploaded)).toContain("rank cannot be shown");
});
