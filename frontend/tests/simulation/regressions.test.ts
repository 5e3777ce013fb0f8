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

test("declining a guest's games with full storage takes them off the table", () =>
  run([
    { do: "move", tab: "B1", choice: 5, wait: 10 },
    { do: "storage", device: "B", state: "full", wait: 50 },
    { do: "signIn", tab: "A2", name: "ada", guestGames: "mine", wait: 200 },
    { do: "signIn", tab: "B1", name: "ada", guestGames: "not_mine" },
    { do: "move", tab: "B1", choice: 8 },
  ]));

test("with full storage, a move in a second window outlasts a restore that loses the guest", () =>
  run([
    { do: "review", tab: "B2" },
    { do: "move", tab: "B1", choice: 0, wait: 200 },
    { do: "resume", tab: "A1", choice: 8 },
    { do: "sideBySide", device: "B", wait: 50 },
    { do: "storage", device: "B", state: "full", wait: 10 },
    { do: "restore", wait: 50 },
    { do: "move", tab: "B2", choice: 4, wait: 200 },
  ]));

test("with full storage, a lost guest's game goes to one account only", () =>
  run([
    { do: "signIn", tab: "B1", name: "ada", guestGames: "mine" },
    { do: "signOut", tab: "B2", wait: 50 },
    { do: "move", tab: "B2", choice: 11, wait: 50 },
    { do: "storage", device: "B", state: "full", wait: 50 },
    { do: "restore", wait: 200 },
    { do: "signIn", tab: "B2", name: "bob", guestGames: "mine" },
  ]));

test("two tabs that upload at once after a sign-out make one guest", () =>
  run([
    { do: "move", tab: "A1", choice: 0 },
    { do: "signIn", tab: "A1", name: "ada", guestGames: "mine" },
    { do: "move", tab: "A2", choice: 0 },
    { do: "signOut", tab: "A1" },
    { do: "move", tab: "A2", choice: 0, wait: 10 },
    { do: "statistics", tab: "A1" },
  ]));
