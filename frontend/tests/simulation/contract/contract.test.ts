// Each story's transcript must be what the stand-in server says today. The real server is held to
// the same transcripts by tests/games/api/test_sync_contract.py. Vitest's `-u` rewrites them.

import { afterEach, expect, test, vi } from "vitest";
import shipped from "../../../../games/puzzles/shipped.json" with { type: "json" };
import { randomFraction, restartRandom } from "../random.ts";
import { findPlayer } from "../server/accounts.ts";
import wins from "../wins.json" with { type: "json" };
import { gameId, Recorder } from "./recorder.ts";

const WIN = wins["101"].split(" ");
const [ONE, TWO, THREE, FOUR] = [1, 2, 3, 4].map(gameId);

const deal = (id: string, more = {}) => ({ id, variant: "irmgard", seed: "101", ...more });
const idOf = (r: Recorder, by: string) => findPlayer(r.server.db, r.cookies(by))?.id;

function story(name: string, tell: (recorder: Recorder) => void): void {
  test(`the stand-in server keeps to its transcript of ${name}`, async () => {
    vi.useFakeTimers({ now: Date.parse("2025-03-10T12:00:00Z") });
    restartRandom();
    const recorder = new Recorder();
    for (const by of ["A", "B"]) recorder.get(by, "me");
    tell(recorder);
    await expect(recorder.transcript).toMatchFileSnapshot(`${name}.jsonl`);
  });
}

afterEach(() => vi.useRealTimers());

story("guests", (r) => {
  r.get("A", "me/stats?variant=irmgard");
  r.post("A", "games", deal(ONE), { tokenless: true });
  r.post("A", "games", deal(ONE), { lost: true });
  r.post("A", "games", deal(ONE));
  r.get("A", "me");
  r.post("B", "games", deal(TWO, { owner: idOf(r, "A") }));
  r.post("B", "games", deal(TWO), { lost: true });
  r.wait(61);
  r.post("B", "games", deal(TWO));
  r.get("B", "me");
  r.post("A", "games", deal(ONE, { seed: "102" }));
  r.get("B", `games/${ONE}/record`);
});

story("puzzles", (r) => {
  const [one, two] = shipped.map(([id]) => `puzzles/${id}/attempts`);
  r.post("A", one, { moves: [] }, { lost: true });
  r.post("A", one, { moves: [] });
  r.get("A", "me");
  const owner = idOf(r, "A");
  r.post("B", one, { moves: [], owner });
  r.post("A", "/accounts/signup/", { username: "ada" });
  r.post("A", one, { moves: [], owner });
  r.post("A", two, { moves: [], owner });
});

story("moves", (r) => {
  const send = (id: string, seq: number, moves: string[], elapsed?: number) =>
    r.post("A", `games/${id}/moves`, { seq, moves, elapsed });
  send(ONE, 0, ["deal"]);
  r.post("A", "games", deal(ONE, { age: 30 }));
  send(ONE, 0, ["undo"]);
  send(ONE, 0, []);
  send(ONE, 0, ["deal", "undo"], 5);
  send(ONE, 0, ["deal", "undo"], 9);
  send(ONE, 1, ["undo", WIN[0]], 2);
  send(ONE, 0, [WIN[0]]);
  send(ONE, 9, ["deal"]);
  send(ONE, 3, ["deal", "aa"]);
  r.get("A", `games/${ONE}/record`);
  r.post("A", "games", deal(TWO, { fork_of: ONE }));
  send(TWO, 0, WIN, 100.5);
  send(TWO, WIN.length, ["undo"]);
  r.post("A", `games/${ONE}/analysis`);
  r.post("A", `games/${TWO}/analysis`);
  r.wait(1);
  r.post("A", "games", deal(THREE, { fork_of: TWO }));
  r.post("A", "games", deal(FOUR, { fork_of: gameId(9), assisted: true }));
  send(FOUR, 0, WIN, 50);
  r.get("A", "me/stats?variant=irmgard");
  r.get("A", "me/games?variant=irmgard");
  r.get("A", "me/games?variant=irmgard&seed=102");
  r.post("A", "games", deal(gameId(5)));
  send(gameId(5), 0, ["deal"], 2);
  r.post("A", "games", deal(gameId(5), { assisted: true }));
  r.post("A", "me/games/check", { ids: [ONE, TWO, FOUR, gameId(5), gameId(9)] });
});

story("help", (r) => {
  const send = (id: string, seq: number, moves: string[], help: object) => {
    r.post("A", `games/${id}/moves`, { seq, moves, ...help });
    r.get("A", `games/${id}/record`);
  };
  r.post("A", "games", deal(ONE));
  send(ONE, 0, ["deal", "undo"], { hints: [0, 2], assisted_from: 5 });
  for (const hints of [4, 3]) r.post("A", `games/${ONE}/hint`, { hints });
  send(ONE, 1, ["undo", "deal"], { hints: [9, 1], assisted_from: 0 });
  r.post("A", "games", deal(TWO, { fork_of: ONE }));
  send(TWO, 0, ["deal", "undo"], { hints: [null, 6] });
  r.post("A", "games", deal(THREE));
  send(THREE, 0, WIN, { hints: 1, assisted_from: 7 });
  r.post("A", `games/${THREE}/hint`, { hints: 2 });
  r.post("A", "me/games/check", { ids: [ONE, TWO, THREE] });
});

story("accounts", (r) => {
  r.post("A", "games", deal(ONE));
  const guest = idOf(r, "A");
  r.post("A", "/accounts/signup/", { username: "ada" });
  r.get("A", "me");
  r.post("A", "games", deal(ONE, { owner: guest }));
  r.post("B", "games", deal(TWO));
  r.post("B", `games/${TWO}/moves`, { seq: 0, moves: ["deal"] });
  r.post("B", "/accounts/login/", { login: "ada", guest_games: "not_mine" });
  r.get("B", "me");
  r.get("B", `games/${TWO}`);
  r.post("B", "/accounts/logout/");
  r.get("B", "me");
  r.post("B", "/accounts/login/", { login: "ada", guest_games: "mine" });
  r.get("B", "me");
  r.get("A", `games/${TWO}`);
  r.post("B", "/accounts/logout/");
  r.get("B", "me");
  r.post("B", "games", deal(THREE));
  r.get("B", "me");
});

story("sign-outs", (r) => {
  r.post("A", "/accounts/signup/", { username: "ada" });
  r.get("A", "me");
  const ada = idOf(r, "A") as string;
  r.post("B", "games", deal(ONE));
  r.post("B", "/accounts/login/", { login: "ada", guest_games: "not_mine" }, { lost: true });
  r.get("B", "me");
  r.post("B", "/accounts/login/", { login: "ada", guest_games: "not_mine" });
  r.backUp();
  for (const by of ["A", "B"]) {
    r.setCookie(by, "signed_out", ada);
    r.post(by, "me/games/check", { ids: [ONE] }, { lost: true });
    r.get(by, "me");
  }
  r.restore();
  for (const by of ["A", "B"]) r.get(by, "me");
  r.post("B", "/accounts/login/", { login: "ada" });
  r.get("B", "me");
  r.post("A", "games", deal(TWO));
  r.get("A", "me");
  r.post("A", "/accounts/login/", { login: "ada", guest_games: "not_mine" }, { lost: true });
  r.wait(61);
  r.get("A", "me");
});

story("sockets", (r) => {
  r.post("A", "games", deal(ONE));
  r.connect("B", ONE);
  r.connect("A", ONE);
  r.post("A", "/accounts/signup/", { username: "ada" });
  r.post("B", "/accounts/login/", { login: "ada" });
  for (const by of ["A", "B"]) r.connect(by, ONE);
  r.send("A", { type: "moves", seq: 0, moves: ["deal"], elapsed: 3, ref: 1 });
  r.send("A", { type: "moves", seq: 0, moves: ["deal"], ref: 2 });
  r.send("B", { type: "moves", seq: 0, moves: [WIN[0]], ref: 1 });
  r.send("B", { type: "ping", ref: 2 });
  r.post("B", `games/${ONE}/moves`, { seq: 1, moves: ["undo"] });
  r.post("B", `games/${ONE}/analysis`);
  r.post("A", "/accounts/logout/");
  r.send("B", { type: "ping", ref: 3 });
});

story("restores", (r) => {
  r.post("A", "games", deal(ONE));
  r.post("B", "/accounts/signup/", { username: "bob" });
  r.backUp();
  r.post("A", `games/${ONE}/moves`, { seq: 0, moves: ["deal"] });
  r.post("A", "/accounts/signup/", { username: "ada" });
  r.post("B", "games", deal(TWO));
  r.restore();
  r.get("A", "me");
  r.post("A", "/accounts/login/", { login: "ada" });
  r.post("A", "games", deal(ONE));
  r.get("B", "me");
  r.post("B", `games/${TWO}/moves`, { seq: 0, moves: ["deal"] });
});

story("chance", (r) => {
  const any = <T>(...items: T[]): T => items[Math.floor(randomFraction() * items.length)];
  r.post("A", "/accounts/signup/", { username: "ada" });
  for (let turn = 0; turn < 100; turn++) {
    const [by, id] = [any("A", "B"), gameId(any(1, 2, 3, 4, 5))];
    const seq = Math.max(0, (r.server.db.games.get(id)?.log.length ?? 0) + any(0, 0, 0, -1, 1));
    const moves = [any("deal", "undo", WIN[0]), "deal", "undo"].slice(0, any(1, 2, 3));
    const move = () => r.post(by, `games/${id}/moves`, { seq, moves, elapsed: any(1, 5, 20) });
    const fields = { fork_of: any(null, ONE, TWO), assisted: any(false, false, true), age: turn };
    const start = () => r.post(by, "games", deal(id, fields));
    any(
      ...[move, move, move, move, start, start],
      () => r.get(by, any("me", "me/stats?variant=irmgard", `games/${id}/record`)),
      () => r.post(by, "/accounts/login/", { login: "ada", guest_games: any("mine", "not_mine") }),
      () => r.post("B", "/accounts/logout/"),
    )();
  }
});
