// Every element of the table except the cards: pile outlines, the stock's count, target highlights,
// and the buttons by which keyboards and screen readers reach the piles.

import { t } from "@lingui/core/macro";
import { SUITS } from "../engine/cards.ts";
import { kingMark, suitMark } from "./card-faces.ts";
import type { Place } from "./card-placement.ts";
import { type Box, fan, type Layout, type Point } from "./layout.ts";
import type { Marks, TableState, Target } from "./types.ts";

function add(parent: Element, tag: string, className: string, html = ""): HTMLElement {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  element.innerHTML = html;
  return element;
}

/** Not by a transform, since each of those adds to the cost of every frame. */
function position(element: HTMLElement, box: Point | Box): void {
  Object.assign(element.style, { left: `${box.x}px`, top: `${box.y}px` });
  if ("width" in box)
    Object.assign(element.style, { width: `${box.width}px`, height: `${box.height}px` });
}

export class PileElements {
  readonly columns: HTMLElement[];
  readonly bank: HTMLElement;
  readonly stock: HTMLElement;
  readonly #spaces: HTMLElement[];
  readonly #piles: HTMLElement[];
  readonly #emptyStock: HTMLElement;
  readonly #rows: HTMLElement;
  readonly #dimmer: HTMLElement;
  readonly #caption: HTMLElement;
  /** One for each possible target. They are made up front, since adding one forces a layout. */
  readonly #targetLights: HTMLElement[];

  constructor(root: HTMLElement, tableState: TableState) {
    const outlines = add(root, "div", "outlines");
    outlines.setAttribute("aria-hidden", "true");
    this.#spaces = tableState.columns.map(() =>
      add(outlines, "div", "slot", tableState.kingsOnly ? kingMark() : ""),
    );
    this.#piles = [...SUITS].flatMap((suit) =>
      [0, 1].map(() => add(outlines, "div", "slot", suitMark(suit))),
    );
    this.#emptyStock = add(outlines, "div", "slot");
    const targetLights = add(root, "div", "lamps");
    this.#targetLights = [...tableState.columns, "bank"].map(() =>
      add(targetLights, "div", "lamp"),
    );
    this.#dimmer = add(root, "div", "dimmer");
    this.#dimmer.hidden = true;
    this.#caption = add(this.#dimmer, "p", "");
    this.columns = tableState.columns.map((_, index) => {
      const button = add(root, "button", "pile column");
      button.dataset.key = String((index + 1) % 10);
      button.dataset.skip = t({ message: "skip", context: "under a column that gets no card" });
      return button;
    });
    this.bank = add(root, "button", "pile bank");
    this.stock = add(root, "button", "pile stock");
    const plate = add(this.stock, "span", "plate");
    this.#rows = add(plate, "b", "");
    if (tableState.stock.skipped.length > 0) {
      const lastRow = add(plate, "span", "last-row");
      for (const index of tableState.columns.keys()) {
        add(lastRow, "i", tableState.stock.skipped.includes(index) ? "skipped" : "");
      }
    }
  }

  get buttons(): HTMLElement[] {
    return [...this.columns, this.bank, this.stock];
  }

  arrange(layout: Layout): void {
    layout.columns.forEach((box, index) => {
      position(this.columns[index], box);
      position(this.#spaces[index], { x: box.x, y: box.y });
    });
    for (const [pile, point] of layout.foundations.entries()) position(this.#piles[pile], point);
    position(this.#emptyStock, layout.stock);
    position(this.stock, { ...layout.stock, width: layout.width, height: layout.height });
    position(this.bank, layout.bank);
  }

  label({ labels, stock }: TableState): void {
    const texts = labels();
    this.buttons.forEach((button, index) => {
      const label = texts[index];
      if (button.getAttribute("aria-label") !== label) button.setAttribute("aria-label", label);
    });
    const rows = stock.rows > 0 ? String(stock.rows) : "";
    if (this.stock.dataset.rows === rows) return;
    this.#rows.textContent = this.stock.dataset.rows = rows;
    this.stock.title = this.stock.getAttribute("aria-label") as string;
    this.columns.forEach((button, index) => {
      button.classList.toggle("skipped", stock.rows === 1 && stock.skipped.includes(index));
    });
  }

  /** Darkens the table under a spread column, and explains it on the side that has more room. */
  dimAround(column: number | null, places: readonly Place[], layout: Layout): void {
    if (this.#dimmer.hidden !== (column === null)) this.#dimmer.hidden = column === null;
    if (column === null) return;
    const lanes = places.filter(({ raised }) => raised).map(({ x }) => x);
    const [left, right] = [Math.min(...lanes), Math.max(...lanes) + layout.width];
    const onLeft = left > this.#dimmer.clientWidth - right;
    this.#dimmer.style.padding = onLeft ? `0 calc(100% - ${left}px) 0 0` : `0 0 0 ${right}px`;
    const number = column + 1;
    this.#caption.textContent = t`Read column ${number} from left to right. Tap here to close.`;
  }

  light(tableState: TableState, layout: Layout, marks: Marks, aimedAt?: Target | null): void {
    const lit: [Point, boolean][] = marks.targets.map((target) => [
      landing(tableState, layout, target, marks.selection?.column ?? 0),
      target === aimedAt,
    ]);
    if (marks.stock) lit.push([layout.stock, false]);
    this.#targetLights.forEach((targetLight, index) => {
      const [point, aimed] = lit[index] ?? [];
      targetLight.classList.toggle("light", point !== undefined);
      targetLight.classList.toggle("aimed", aimed === true);
      if (point) targetLight.style.translate = `${point.x}px ${point.y}px`;
    });
  }
}

/** The corner of the card, space or foundation that a move from `source` would land on. */
export function landing(
  tableState: TableState,
  layout: Layout,
  target: Target,
  source: number,
): Point {
  if (target === "bank") return layout.foundations[tableState.columns[source].pile];
  const { x, y } = layout.columns[target];
  return { x, y: y + (fan(layout, tableState.columns[target]).at(-1) ?? 0) };
}
