// Which cards of a column that is too long to read are folded out of sight.

/** Two or more neighbouring cards that share one strip, by their depths in the column. */
export interface Fold {
  readonly first: number;
  readonly last: number;
}

interface Column {
  readonly cards: readonly unknown[];
  readonly down: number;
  readonly run?: number;
  readonly packed?: readonly boolean[];
}

/** Folds just enough for the covered face-up cards to need no more than this many strips. */
export function chooseFolds(column: Column, strips: number): Fold[] {
  let excess = column.cards.length - column.down - 1 - strips;
  if (excess <= 0) return [];
  const folded = new Set<number>();
  for (const depth of foldingOrder(column)) {
    if (excess <= 0) break;
    folded.add(depth);
    // A strip is saved for each folded neighbour.
    excess -= Number(folded.has(depth - 1)) + Number(folded.has(depth + 1));
  }
  return [...folded]
    .filter((depth) => !folded.has(depth - 1) && folded.has(depth + 1))
    .map((first) => {
      let last = first;
      while (folded.has(last + 1)) last++;
      return { first, last };
    });
}

/**
 * The order in which cards are folded. The middles of covered runs come first, since a run's ends
 * imply the ranks between. Other covered cards follow, deepest first, and the movable run is last.
 */
function foldingOrder({ cards, down, run = 1, packed = [] }: Column): number[] {
  const firstLiftable = cards.length - run;
  const importance = (depth: number) =>
    (depth >= firstLiftable ? 2 : 0) + (packed[depth] && packed[depth + 1] ? 0 : 1);
  return [...cards.keys()]
    .slice(down, -1)
    .sort((one, other) => importance(one) - importance(other));
}
