import { PACK_SIZE, rank, UNKNOWN } from "../engine/cards.ts";
import { CardElement } from "./card-element.ts";
import { prepareFaces } from "./card-faces.ts";
import { changedPiles, type Place, pairUp, placesOf } from "./card-placement.ts";
import { afterCards } from "./first-frame.ts";
import { type Deck, foldsOf, type Layout, layOut, type Point } from "./layout.ts";
import { FLIGHT_MS, pace } from "./motion.ts";
import { landing, PileElements } from "./pile-elements.ts";
import type { CardSelection, Marks, TableState, Target } from "./types.ts";

const STAGGER_MS = 28;
/** An animation starts one frame after its move, so it ends later than its duration says. */
const LANDING_SLACK_MS = 80;

export interface TableOptions {
  readonly leftHanded: boolean;
  readonly deck?: Deck;
}

/** Draws a TableState and animates its changes. It knows none of the rules. */
export class Table {
  readonly root: HTMLElement;
  readonly pileElements: PileElements;
  readonly cardElements: CardElement[];
  tableState: TableState;
  layout: Layout;
  /** When the running card animations end, as a `performance.now()` time. */
  restsAt = 0;
  /** The folded column that is spread out over the table. */
  spreadColumn: number | null = null;
  #marks: Marks = { targets: [], twin: null };
  #options: TableOptions;
  #landing: ReturnType<typeof setTimeout> | undefined;
  readonly #resizes = new ResizeObserver(() => this.#refit());

  constructor(
    root: HTMLElement,
    tableState: TableState,
    options: TableOptions & { dealIn: boolean },
  ) {
    this.root = root;
    this.tableState = tableState;
    this.#options = options;
    this.pileElements = new PileElements(root, tableState);
    this.layout = this.#measure();
    const cards = root.appendChild(document.createElement("div"));
    cards.className = "cards";
    cards.setAttribute("aria-hidden", "true");
    cards.translate = false;
    const inStock = { ...this.layout.stock, pile: "stock", card: UNKNOWN, shown: 1 };
    this.cardElements = Array.from({ length: PACK_SIZE }, (_, index) => {
      const cardElement = new CardElement(
        { ...inStock, depth: PACK_SIZE - 1 - index, state: "piled" },
        this.layout,
      );
      cards.append(cardElement.element);
      return cardElement;
    });
    this.#bury();
    // A transition needs a starting style, which reading the layout makes the browser work out.
    if (options.dealIn) void root.offsetWidth;
    this.#draw(options.dealIn);
    this.#resizes.observe(root);
  }

  destroy(): void {
    clearTimeout(this.#landing);
    this.#resizes.disconnect();
    this.root.replaceChildren();
  }

  show(tableState: TableState): void {
    const piles = changedPiles(this.tableState, tableState);
    if (this.spreadColumn !== null) piles.add(`c${this.spreadColumn}`);
    this.tableState = tableState;
    this.spreadColumn = null;
    this.#draw(true, piles);
  }

  get marks(): Marks {
    return this.#marks;
  }

  isFolded(column: number): boolean {
    return foldsOf(this.layout, this.tableState.columns[column]).length > 0;
  }

  /** Spreads a folded column out, so that each of its cards shows. Null closes it again. */
  spread(column: number | null): void {
    const wanted = column !== null && this.isFolded(column) ? column : null;
    if (wanted === this.spreadColumn) return;
    this.spreadColumn = wanted;
    this.#draw(true);
  }

  configure(options: TableOptions): void {
    this.#options = options;
    this.#refit();
  }

  mark(marks: Marks): void {
    this.#marks = marks;
    const selectedCards = marks.selection ? this.selectedCards(marks.selection) : [];
    for (const cardElement of this.cardElements) {
      const isTwin = cardElement.place.card === marks.twin && marks.twin !== UNKNOWN;
      cardElement.mark(
        selectedCards.includes(cardElement) ? (marks.style ?? "") : isTwin ? "twin" : "",
      );
    }
    this.pileElements.light(this.tableState, this.layout, marks);
  }

  /** Leans cards towards their target, to show a hint. */
  nudge(selection: CardSelection, target: Target): void {
    const cardElements = this.selectedCards(selection);
    const [from, to] = [
      cardElements[0].place,
      landing(this.tableState, this.layout, target, selection.column),
    ];
    const share = (this.layout.width * 0.3) / Math.hypot(to.x - from.x, to.y - from.y);
    const lean = `${(to.x - from.x) * share}px ${(to.y - from.y) * share}px`;
    for (const cardElement of cardElements) {
      cardElement.animate([{ translate: "0" }, { translate: lean }, { translate: "0" }], 520);
    }
  }

  shake(selection: CardSelection): void {
    const frames = [0, -4, 4, -2, 0].map((x) => ({ translate: `${x}px` }));
    for (const cardElement of this.selectedCards(selection)) cardElement.animate(frames, 240);
  }

  carry(selection: CardSelection, offset: Point): void {
    for (const cardElement of this.selectedCards(selection)) cardElement.carry(offset);
  }

  /** Ends a drag: dragged cards return to their places in the current state. */
  settle(): void {
    const carried = this.cardElements.filter((cardElement) => cardElement.carried);
    for (const cardElement of carried) cardElement.put(cardElement.place, this.layout, 0);
    if (carried.length > 0) this.#landAfter(FLIGHT_MS * pace());
    this.pileElements.light(this.tableState, this.layout, this.#marks);
  }

  /** The selection's elements, the most deeply covered first. */
  selectedCards({ column, count }: CardSelection): CardElement[] {
    const lowest = this.tableState.columns[column].cards.length - count;
    const pile = `c${column}`;
    return this.cardElements
      .filter(({ place }) => place.pile === pile && place.depth >= lowest)
      .sort((one, other) => one.place.depth - other.place.depth);
  }

  #measure(): Layout {
    const { clientWidth: width, clientHeight: height, style } = this.root;
    const columns = this.tableState.columns.length;
    const { leftHanded, deck } = this.#options;
    const usual = layOut({ width, height, columns, leftHanded });
    const layout = deck?.(usual) ?? usual;
    style.setProperty("--thinnest-strip", `${layout.thinnestStrip}px`);
    style.setProperty("--card-width", `${layout.width}px`);
    style.setProperty("--card-height", `${layout.height}px`);
    this.pileElements.arrange(layout);
    return layout;
  }

  #refit(): void {
    const layout = this.#measure();
    if (JSON.stringify(layout) === JSON.stringify(this.layout)) return;
    this.layout = layout;
    this.spreadColumn = null;
    this.root.classList.add("still");
    this.#draw(false);
    this.mark(this.#marks);
    void this.root.offsetWidth;
    this.root.classList.remove("still");
  }

  /** Draws every pile, or only these. */
  #draw(animated: boolean, piles?: ReadonlySet<string>): void {
    const drawn = this.cardElements.filter(({ place }) => !piles || piles.has(place.pile));
    const before = drawn.map(({ place }) => place);
    const after = pairUp(before, placesOf(this.tableState, this.layout, this.spreadColumn, piles));
    const flies = animated && pace() > 0;
    const delays = flies ? stagger(before, after) : new Map<Place, number>();
    drawn.forEach((cardElement, index) => {
      cardElement.put(after[index], this.layout, animated ? (delays.get(after[index]) ?? 0) : null);
    });
    this.#bury();
    this.#landAfter(flies ? Math.max(0, ...delays.values()) + FLIGHT_MS * pace() : 0);
    afterCards(() => this.pileElements.label(this.tableState));
    this.pileElements.dimAround(this.spreadColumn, after, this.layout);
  }

  /** Resets animated cards once all have landed, so that the restyling delays no gesture. */
  #landAfter(ms: number): void {
    const now = performance.now();
    this.restsAt = Math.max(this.restsAt, now + ms);
    clearTimeout(this.#landing);
    this.#landing = setTimeout(
      () => {
        for (const cardElement of this.cardElements) cardElement.land();
        this.#bury();
        prepareFaces(this.layout);
      },
      this.restsAt - now + LANDING_SLACK_MS,
    );
  }

  /** Of the cards at rest in a pile, only the top two are painted. */
  #bury(): void {
    const tops = new Map<string, number>();
    for (const { place, inFlight } of this.cardElements) {
      if (place.state !== "piled" || inFlight) continue;
      tops.set(place.pile, Math.max(tops.get(place.pile) ?? 0, place.depth));
    }
    for (const cardElement of this.cardElements) {
      if (!cardElement.inFlight)
        cardElement.bury(cardElement.place.depth < (tops.get(cardElement.place.pile) ?? 0) - 1);
    }
  }
}

/** Each card's animation delay. A run moves together; dealt and banked cards go in turn. */
function stagger(before: Place[], after: Place[]): Map<Place, number> {
  const moved = after.filter((place, index) => place.pile !== before[index].pile);
  const banked = moved.filter(({ pile }) => pile[0] === "f");
  const dealt = moved.filter((place) => before[after.indexOf(place)].pile === "stock");
  banked.sort((one, other) => rank(one.card) - rank(other.card));
  dealt.sort((one, other) => (dealt.length > 10 && one.depth - other.depth) || one.x - other.x);
  const step = (dealt.length > 10 ? STAGGER_MS / 2 : STAGGER_MS) * pace();
  return new Map([...dealt, ...banked].map((place, index) => [place, index * step]));
}
