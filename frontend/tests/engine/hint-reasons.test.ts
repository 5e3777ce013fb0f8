import { expect, test } from "vitest";
import { blockers } from "../../src/engine/blockers.ts";
import { fits, RANKS, UNKNOWN } from "../../src/engine/cards.ts";
import { hint } from "../../src/engine/hint.ts";
import { type Gain, type Reason, reasonFor } from "../../src/engine/hint-reasons.ts";
import { play } from "../../src/engine/moves.ts";
import { formatMove, type Move, parseMove } from "../../src/engine/notation.ts";
import { banked, canBank, masked, opening, type Position } from "../../src/engine/position.ts";
import { purpose } from "../../src/engine/purposes.ts";
import { legalMoves } from "../../src/engine/rules.ts";
import { VARIANTS } from "../../src/engine/variants.ts";
import { blockersText, whyText } from "../../src/session/hint-text.ts";
import { moveText } from "../../src/session/table-text.ts";
import { forAllRandomGames } from "../random-games.ts";
import { arrange } from "../vectors.ts";

const faceDown = ({ columns }: Position) => columns.flatMap(({ down }) => down).length;
const spaces = ({ columns }: Position) => columns.filter(({ up }) => up.length === 0).length;
const tops = ({ columns }: Position) => columns.map(({ up }) => up.at(-1));
const cardMoves = (position: Position) => legalMoves(position).filter((m) => m.kind !== "deal");

/** Whether exactly this many moves, of which only the last may turn a card, bring the gain. */
function gains(position: Position, gain: Gain, moves: number, start = position): boolean {
  return cardMoves(position).some((move) => {
    const after = play(position, move);
    const turned = faceDown(after) < faceDown(position);
    if (moves > 1) return !turned && gains(after, gain, moves - 1, start);
    if (gain.kind === "turn") return turned;
    if (gain.kind === "space") return spaces(after) > spaces(start);
    return move.kind === "bank" && tops(position)[move.source] === gain.card;
  });
}

function isTrue(reason: Reason, before: Position, move: Move): boolean {
  const after = play(before, move);
  const others = cardMoves(before);
  const uncovered = move.kind === "deal" ? undefined : tops(after)[move.source];
  switch (reason.code) {
    case "wins":
      return banked(after) === 104;
    case "turns":
      return faceDown(after) < faceDown(before);
    case "makes_space":
      return spaces(after) > spaces(before);
    case "frees":
      return uncovered === reason.card && canBank(after, reason.card);
    case "lets_follow":
      return (
        tops(after).includes(reason.card) &&
        canBank(after, reason.card) &&
        !canBank(before, reason.card)
      );
    case "prepares":
      return (
        gains(after, reason.gain, reason.moves) &&
        // Turned cards and spaces are told apart by column, which the words leave out.
        (reason.gain.kind !== "bank" || !gains(before, reason.gain, reason.moves))
      );
    case "banks":
      return banked(after) > banked(before);
    case "joins_and_uncovers": {
      if (move.kind !== "shift" || uncovered !== reason.card) return false;
      const lifted = before.columns[move.source].up.at(-move.count) as string;
      return fits(lifted, tops(before)[move.target] ?? UNKNOWN) && !fits(lifted, reason.card);
    }
    case "uncovers":
      return uncovered === reason.card && reason.card !== UNKNOWN;
    case "rearranges":
      return uncovered === undefined && spaces(after) === spaces(before);
    case "only_deal":
      return move.kind === "deal" && others.length === 0;
    case "only_deal_or_rearrange":
      return others.length > 0 && others.every((other) => purpose(before, other) === "rearrange");
    case "deals":
      return move.kind === "deal";
  }
}

/** Every position of some games in which the hint was followed, to a win or until it gave out. */
const hintedGames = VARIANTS.flatMap((variant) =>
  ["1", "2", "3", "4"].map((seed) => {
    const positions = [opening(variant, seed)];
    for (const position of positions) {
      const [move] = hint(position).moves;
      if (move) positions.push(play(position, move));
    }
    return positions;
  }),
);

test("every reason is true of its position, and is blind to the hidden cards", () => {
  const codes = new Set<string>();
  const check = (position: Position, moves: readonly Move[]) => {
    for (const move of moves) {
      const reason = reasonFor(position, move);
      codes.add(reason.code === "prepares" ? `prepares ${reason.gain.kind}` : reason.code);
      const where = `${formatMove(move)}: ${JSON.stringify([reason, position.columns])}`;
      expect(isTrue(reason, masked(position), move), where).toBe(true);
      expect(reasonFor(masked(position), move)).toEqual(reason);
    }
  };
  for (const position of hintedGames.flat()) check(position, hint(position).moves.slice(0, 2));
  forAllRandomGames(({ positions, moves }) => {
    for (const [index, move] of moves.entries()) check(positions[index], [move]);
  }, 15);
  check(arrange(["KS"]), [parseMove("ab")]);
  expect(codes.size).toBe(15);
});

test("two moves in one position never have the same words", () => {
  const check = (position: Position) => {
    const moves = legalMoves(position);
    for (const located of [false, true]) {
      const words = moves.map((move) => moveText(position, move, located));
      expect(new Set(words).size, words.join("\n")).toBe(moves.length);
    }
  };
  hintedGames.flat().forEach(check);
  forAllRandomGames(({ positions }) => positions.forEach(check), 30);
});

test.each([
  [["AH 5S", "6H"], "ab", "That frees the ace of hearts for its foundation."],
  [["5S", "6H"], "ab", "That makes a space."],
  [["9C AH", "9D 2H"], "a*", "The 2 of hearts can then follow it."],
  [["8S AD 9C 5S", "KC 6H", "KD TH"], "ab", "Then 2 more moves can bank the ace of diamonds."],
  [["9C 5S", "KC 6H", "KD TH"], "ab", "Then your next move can make a space."],
  [["9C 5S", "KC 6H"], "ab", "That builds a run and uncovers the 9 of clubs."],
])("in %j, the reason for %s", (columns, move, words) => {
  const rest = Array(9 - columns.length).fill("2C 2C");
  expect(whyText(arrange([...columns, ...rest]), parseMove(move))).toBe(words);
});

test.each([
  [["AH 5S", "6H"], "ab", "That frees the ace of hearts for its foundation."],
  [["9C AH", "9D 2H"], "a*", "Its foundation is ready for it."],
  [["9C 5S", "KC 6H", "KD TH"], "ab", "That builds a run and uncovers the 9 of clubs."],
])("in %j, the reason for %s that names no next moves", (columns, move, words) => {
  const rest = Array(9 - columns.length).fill("2C 2C");
  expect(whyText(arrange([...columns, ...rest]), parseMove(move), false)).toBe(words);
});

test("at each dead end, every needed card is named, and lies where it is said to", () => {
  const deadEnds = hintedGames.map((game) => game[game.length - 1]).filter((p) => hint(p).deadEnd);
  expect(deadEnds.length).toBeGreaterThan(5);
  for (const position of deadEnds) {
    const { buried, faceDown } = blockers(masked(position));
    for (const { card, column, under, depth } of buried) {
      const { up } = position.columns[column];
      expect(up.at(-depth - 1)).toBe(card);
      expect(up.slice(-depth)).toContain(under);
    }
    for (const card of faceDown) {
      expect(position.columns.flatMap(({ down }) => down)).toContain(card);
    }
    const needed = [..."CDHS"]
      .flatMap((suit) => [...RANKS].map((rank) => rank + suit))
      .filter((card) => canBank(position, card));
    expect([...buried.map(({ card }) => card), ...faceDown].sort()).toEqual(needed.sort());
  }
});

test("a dead end names the nearest needed cards, and the card that must move first", () => {
  expect(blockersText(arrange(["AH 4C 9S 8D", "AC QH", "AH 3C 3C 3D 3D"]))).toBe(
    "The ace of clubs is needed, but lies under the queen of hearts in column 2. " +
      "The ace of hearts is needed, but lies under the 9 of spades in column 1. " +
      "Needed, but still face down: the ace of diamonds and the ace of spades.",
  );
});
