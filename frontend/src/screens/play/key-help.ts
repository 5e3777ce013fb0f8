import { t } from "@lingui/core/macro";

type Row = readonly [keys: string, does: string];

const basicRows = (): Row[] => [
  ["← →", t`Go to another pile`],
  [
    t({ message: "Enter Space", context: "two keys, with a space between their names" }),
    t`Pick up or put down cards there. On the foundations, bank a card. On the stock, deal a row`,
  ],
  ["↑ ↓", t`Hold more or less of the run. With nothing held, spread or close a folded column`],
  ["Esc", t`Put the cards back, or hide the hint`],
  [t`Ctrl+Z`, t`Undo`],
  [t`Ctrl+Y`, t`Redo`],
];

const shortcutRows = (columns: number): Row[] => [
  [
    columns > 9 ? "1–9 0" : `1–${columns}`,
    t`Pick up from that column. Then press another to put down, or the same for the best move`,
  ],
  ["B", t`Bank the last card of the column that you hold or are on`],
  ["D", t`Deal a row`],
  ["U Z", t`Undo`],
  ["R Y", t`Redo`],
  ["H", t`Show a hint. Press again for the next best`],
  ["W", t`Ask the solver whether the game can still be won`],
  ["F", t`Finish, when only banking is left`],
  ["T", t`Read the whole table to a screen reader`],
  ["P", t`Pause`],
  ["N", t`New game`],
  ["?", t`Show this list`],
];

/** The keys that work in a game of this many columns, with shortcuts on or off. */
export const keyHelp = (columns: number, shortcuts: boolean): readonly Row[] =>
  shortcuts ? [...basicRows(), ...shortcutRows(columns)] : basicRows();
