type Row = readonly [keys: string, does: string];

const ALWAYS: readonly Row[] = [
  ["← →", "Go to another pile"],
  ["Enter Space", "Pick up or put down there; on the foundations, bank; on the stock, deal"],
  ["↑ ↓", "Hold more or less of the run; with nothing held, spread or close a folded column"],
  ["Esc", "Let go, or put a hint away"],
  ["Ctrl+Z", "Undo"],
  ["Ctrl+Y", "Redo"],
];

const shortcutRows = (columns: number): Row[] => [
  [
    columns > 9 ? "1–9 0" : `1–${columns}`,
    "Pick up from that column; then another to put down, or the same for the best move",
  ],
  ["B", "Bank the last card of the column that you hold or are on"],
  ["D", "Deal a row"],
  ["U Z", "Undo"],
  ["R Y", "Redo"],
  ["H", "Hint; again for the next best"],
  ["W", "Ask the solver whether the game can still be won"],
  ["F", "Finish, when only banking is left"],
  ["T", "Read the whole table to a screen reader"],
  ["P", "Pause"],
  ["N", "New game"],
  ["?", "This sheet"],
];

/** The keys that work in a game of this many columns, with shortcuts on or off. */
export const keyHelp = (columns: number, shortcuts: boolean): readonly Row[] =>
  shortcuts ? [...ALWAYS, ...shortcutRows(columns)] : ALWAYS;
