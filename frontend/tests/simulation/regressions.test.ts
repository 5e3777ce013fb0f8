// Histories in which the simulation once found a fault.

import { test } from "vitest";
import { run } from "./run.ts";

test("a guest without storage can sign in and decline their games", () =>
  run([
    { do: "signIn", tab: "A1", name: "ada", guestGames: "mine" },
    { do: "storage", device: "B", state: "denied" },
    { do: "move", tab: "B2", choice: 0 },
    { do: "signIn", tab: "B2", name: "ada", guestGames: "not_mine" },
  ]));

test("signing out with full storage clears the name from the other tab", () =>
  run([
    { do: "storage", device: "A", state: "full" },
    { do: "signIn", tab: "A2", name: "ada", guestGames: "mine" },
    { do: "signOut", tab: "A1" },
  ]));

test("signing out with full storage clears the game from the other tab", () =>
  run([
    { do: "move", tab: "A1", choice: 6 },
    { do: "reload", tab: "A2" },
    { do: "storage", device: "A", state: "full" },
    { do: "signIn", tab: "A1", name: "ada", guestGames: "not_mine" },
    { do: "signOut", tab: "A1" },
  ]));

test("a restored backup does not sign in again somebody who has signed out", () =>
  run([
    { do: "signIn", tab: "B1", name: "ada", guestGames: "mine" },
    { do: "backUp" },
    { do: "signOut", tab: "B2" },
    { do: "restore" },
    { do: "move", tab: "B2", choice: 9 },
    { do: "move", tab: "B2", choice: 2 },
  ]));

test("thinking in one window counts when the move is made in the other", () =>
  run([
    { do: "move", tab: "A1", choice: 6 },
    { do: "reload", tab: "A2" },
    { do: "sideBySide", device: "A" },
    { do: "think", seconds: 3 },
    { do: "move", tab: "A1", choice: 1 },
    { do: "think", seconds: 20 },
    { do: "move", tab: "A2", choice: 1 },
  ]));

test("a declined guest comes back though the answer to signing out is never read", () =>
  run([
    { do: "signIn", tab: "A1", name: "ada", guestGames: "mine" },
    { do: "signOut", tab: "A1" },
    { do: "move", tab: "A1", choice: 0 },
  ]));

test("two tabs do not keep each other asking for a game that the server cannot find", () =>
  run([
    { do: "move", tab: "A1", choice: 0 },
    { do: "notFound", choice: 0 },
    { do: "sideBySide", device: "A" },
    { do: "move", tab: "A1", choice: 0 },
    { do: "reload", tab: "A2" },
  ]));
