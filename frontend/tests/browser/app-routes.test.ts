import { expect, test } from "vitest";
import { localAddress, matchRoute, routePatterns } from "../../src/browser/app-routes.ts";

const isServedOffline = (address: string) => routePatterns().some((route) => route.test(address));

test.each([
  ["/", "home", {}],
  ["/stats/", "stats", {}],
  ["/daily/2026-12-25", "daily", { day: "2026-12-25" }],
  ["/play/gypsy/%23617", "play", { variant: "gypsy", seed: "#617" }],
])("%s opens its screen, from the service worker too", (path, name, params) => {
  expect(matchRoute(path)).toEqual({ name, params });
  expect(isServedOffline(path)).toBe(true);
  expect(isServedOffline(`${path}?next=/a/b`)).toBe(true);
});

test.each([
  "/records",
  "/rules",
  "/players/play",
  "/replays/1/report",
  "/rulesets",
  "/admin/games",
])("%s is left to the server", (path) => {
  expect(matchRoute(path)).toBeNull();
  expect(isServedOffline(path)).toBe(false);
});

test.each([
  ["/", "/de/"],
  ["/replays/1?to=5", "/de/replays/1?to=5"],
  ["/privacy#contact", "/de/privacy#contact"],
  ["/de/daily", "/de/daily"],
  ["/accounts/login/?next=/daily", "/accounts/login/?next=/daily"],
  ["/replays/1/report", "/replays/1/report"],
  ["https://example.org/daily", "https://example.org/daily"],
])("in German, %s is %s", (address, german) => {
  expect(localAddress(address, "/de")).toBe(german);
});
