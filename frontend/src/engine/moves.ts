import { type Card, rank } from "./cards.ts";
import type { Move } from "./notation.ts";
import { type Column, firstPile, type Position, pileFor } from "./position.ts";
import { rowColumns } from "./variants.ts";

/** A move with all that is needed to take it back. */
export interface Step {
  readonly move: Move;
  readonly turned: boolean;
  readonly bankedCard: Card | null;
}

export function stepOf(position: Position, move: Move): Step {
  if (move.kind === "deal") return { move, turned: false, bankedCard: null };
  const { down, up } = position.columns[move.source];
  return {
    move,
    turned: down.length > 0 && up.length === (move.kind === "bank" ? 1 : move.count),
    bankedCard: move.kind === "bank" ? up[up.length - 1] : null,
  };
}

export const reveals = (step: Step): boolean => step.turned || step.move.kind === "deal";

/** The position after a legal move. */
export function play(position: Position, move: Move): Position {
  const { variant } = position;
  let { stock, foundations } = position;
  const columns = position.columns.slice();
  if (move.kind === "deal") {
    const row = rowColumns(variant, stock.length);
    row.forEach((target, index) => {
      columns[target] = add(columns[target], [stock[index]]);
    });
    stock = stock.slice(row.length);
  } else {
    const lifted = columns[move.source].up.slice(move.kind === "bank" ? -1 : -move.count);
    columns[move.source] = turnUp(remove(columns[move.source], lifted.length));
    if (move.kind === "shift") columns[move.target] = add(columns[move.target], lifted);
    else foundations = foundations.with(pileFor(position, lifted[0]), rank(lifted[0]));
  }
  return { variant, columns, stock, foundations };
}

/** The position before the step that led to this one. */
export function takeBack(position: Position, { move, turned, bankedCard }: Step): Position {
  const { variant } = position;
  let { stock, foundations } = position;
  const columns = position.columns.slice();
  if (move.kind === "deal") {
    const row = rowColumns(variant, stock.length + variant.columns);
    stock = [...row.map((target) => columns[target].up.at(-1) as Card), ...stock];
    for (const target of row) columns[target] = remove(columns[target], 1);
    return { variant, columns, stock, foundations };
  }
  let lifted: Card[];
  if (move.kind === "shift") {
    lifted = columns[move.target].up.slice(-move.count);
    columns[move.target] = remove(columns[move.target], move.count);
  } else {
    const card = bankedCard as Card;
    // A suit's first pile is filled first, so at equal heights the card is on the second.
    const second = firstPile(card) + 1;
    const pile = foundations[second] === rank(card) ? second : second - 1;
    foundations = foundations.with(pile, rank(card) - 1);
    lifted = [card];
  }
  const source = columns[move.source];
  columns[move.source] = add(turned ? turnDown(source) : source, lifted);
  return { variant, columns, stock, foundations };
}

const add = ({ down, up }: Column, cards: Card[]): Column => ({ down, up: up.concat(cards) });

const remove = ({ down, up }: Column, count: number): Column => ({ down, up: up.slice(0, -count) });

const turnUp = (column: Column): Column =>
  column.up.length > 0 ? column : { down: column.down.slice(0, -1), up: column.down.slice(-1) };

const turnDown = ({ down, up }: Column): Column => ({ down: down.concat(up), up: [] });
