import { LETTERS } from "./variants.ts";

export interface Shift {
  readonly kind: "shift";
  readonly source: number;
  readonly target: number;
  readonly count: number;
}

export interface Bank {
  readonly kind: "bank";
  readonly source: number;
}

export type Move = Shift | Bank | { readonly kind: "deal" };

export const DEAL: Move = { kind: "deal" };

/** Undo is a log entry but not a Move, because its effect depends on the earlier entries. */
export const UNDO = "undo";

const WELL_FORMED = /^(?:deal|undo|[a-j]\*|[a-j][a-j](?:[2-9]|1[0-3])?)$/;

export const isWellFormed = (text: string): boolean => WELL_FORMED.test(text);

export function parseMove(text: string): Move {
  if (text === UNDO || !isWellFormed(text)) throw new SyntaxError(`Not a move: ${text}`);
  if (text === "deal") return DEAL;
  const source = LETTERS.indexOf(text[0]);
  if (text[1] === "*") return { kind: "bank", source };
  const count = Number(text.slice(2) || 1);
  return { kind: "shift", source, target: LETTERS.indexOf(text[1]), count };
}

export function formatMove(move: Move): string {
  if (move.kind === "deal") return "deal";
  if (move.kind === "bank") return `${LETTERS[move.source]}*`;
  return LETTERS[move.source] + LETTERS[move.target] + (move.count > 1 ? move.count : "");
}
