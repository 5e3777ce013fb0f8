import { PACK_SIZE, rank, UNKNOWN } from "../engine/cards.ts";
import { calm, FLIGHT_MS, Piece } from "./card-element.ts";
import { prepareFaces } from "./card-faces.ts";
import { type Place, pairUp, placesOf } from "./card-placement.ts";
import { foldsOf, type Layout, layOut, type Point } from "./layout.ts";
import { Furniture, landing } from "./pile-elements.ts";
import type { Grip, Marks, Scene, Target } from "./types.ts";

const STAGGER_MS = 28;
/** A flight starts with the frame after its move, so it ends a little late. */
const LANDING_SLACK_MS = 80;

/** Draws scenes. It knows no rules: what can move, and where, it is told. */
export class Table {
  readonly root: HTMLElement;
  readonly furniture: Furniture;
  readonly pieces: Piece[];
  scene: Scene;
  layout: Layout;
  /** When the last card now in the air will have landed, by `performance.now()`. */
  restsAt = 0;
  /** The folded column that is spread out over the table. */
  spreadColumn: number | null = null;
  #marks: Marks = { targets: [], twin: null };
  #leftHanded: boolean;
  #landing: ReturnType<typeof setTimeout> | undefined;
  readonly #resizes = new ResizeObserver(() => this.#refit());

  constructor(root: HTMLElement, scene: Scene, options: { leftHanded: boolean; dealIn: boolean }) {
    this.root = root;
    this.scene = scene;
    this.#leftHanded = options.leftHanded;
    this.furniture = new Furniture(root, scene);
    this.layout = this.#measure();
    const cards = root.appendChild(document.createElement("div"));
    cards.className = "cards";
    cards.setAttribute("aria-hidden", "true");
    cards.translate = false;
    const inStock = { ...this.layout.stock, pile: "stock", card: UNKNOWN, shown: 1 };
    this.pieces = Array.from({ length: PACK_SIZE }, (_, index) => {
      const piece = new Piece(
        { ...inStock, depth: PACK_SIZE - 1 - index, state: "piled" },
        this.layout,
      );
      cards.append(piece.element);
      return piece;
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

  show(scene: Scene): void {
    this.scene = scene;
    this.spreadColumn = null;
    this.#draw(true);
  }

  get marks(): Marks {
    return this.#marks;
  }

  isFolded(column: number): boolean {
    return foldsOf(this.layout, this.scene.columns[column]).length > 0;
  }

  /** Spreads a folded column out, so that each of its cards shows. Null closes it again. */
  spread(column: number | null): void {
    const wanted = column !== null && this.isFolded(column) ? column : null;
    if (wanted === this.spreadColumn) return;
    this.spreadColumn = wanted;
    this.#draw(true);
  }

  mirror(leftHanded: boolean): void {
    this.#leftHanded = leftHanded;
    this.#refit();
  }

  mark(marks: Marks): void {
    this.#marks = marks;
    const gripped = marks.grip ? this.gripped(marks.grip) : [];
    for (const piece of this.pieces) {
      const isTwin = piece.place.card === marks.twin && marks.twin !== UNKNOWN;
      piece.mark(gripped.includes(piece) ? (marks.style ?? "") : isTwin ? "twin" : "");
    }
    this.furniture.light(this.scene, this.layout, marks);
  }

  /** Leans cards towards their target, to show a hint. */
  nudge(grip: Grip, target: Target): void {
    const pieces = this.gripped(grip);
    const [from, to] = [pieces[0].place, landing(this.scene, this.layout, target, grip.column)];
    const share = (this.layout.width * 0.3) / Math.hypot(to.x - from.x, to.y - from.y);
    const lean = `${(to.x - from.x) * share}px ${(to.y - from.y) * share}px`;
    for (const piece of pieces) {
      piece.animate([{ translate: "0" }, { translate: lean }, { translate: "0" }], {
        duration: 520,
      });
    }
  }

  shake(grip: Grip): void {
    const frames = [0, -4, 4, -2, 0].map((x) => ({ translate: `${x}px` }));
    for (const piece of this.gripped(grip)) piece.animate(frames, { duration: 240 });
  }

  carry(grip: Grip, offset: Point): void {
    for (const piece of this.gripped(grip)) piece.carry(offset);
  }

  /** Puts carried cards down where the scene says they are. */
  settle(): void {
    const carried = this.pieces.filter((piece) => piece.carried);
    for (const piece of carried) piece.put(piece.place, this.layout, 0);
    if (carried.length > 0) this.#landAfter(FLIGHT_MS);
    this.furniture.light(this.scene, this.layout, this.#marks);
  }

  /** From the bottom one up. */
  gripped({ column, count }: Grip): Piece[] {
    const lowest = this.scene.columns[column].cards.length - count;
    const pile = `c${column}`;
    return this.pieces
      .filter(({ place }) => place.pile === pile && place.depth >= lowest)
      .sort((one, other) => one.place.depth - other.place.depth);
  }

  #measure(): Layout {
    const { clientWidth: width, clientHeight: height, style } = this.root;
    const columns = this.scene.columns.length;
    const layout = layOut({ width, height, columns, leftHanded: this.#leftHanded });
    style.setProperty("--card-width", `${layout.width}px`);
    style.setProperty("--card-height", `${layout.height}px`);
    this.furniture.arrange(layout);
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

  #draw(animated: boolean): void {
    const before = this.pieces.map((piece) => piece.place);
    const after = pairUp(before, placesOf(this.scene, this.layout, this.spreadColumn));
    const flies = animated && !calm.matches;
    const delays = flies ? stagger(before, after) : new Map<Place, number>();
    this.pieces.forEach((piece, index) => {
      piece.put(after[index], this.layout, animated ? (delays.get(after[index]) ?? 0) : null);
    });
    this.#bury();
    this.#landAfter(flies ? Math.max(0, ...delays.values()) + FLIGHT_MS : 0);
    this.furniture.label(this.scene);
    this.furniture.dimAround(this.spreadColumn, after, this.layout);
  }

  /** Tidying up after a flight is done between gestures, so that the next has less to restyle. */
  #landAfter(ms: number): void {
    const now = performance.now();
    this.restsAt = Math.max(this.restsAt, now + ms);
    clearTimeout(this.#landing);
    this.#landing = setTimeout(
      () => {
        for (const piece of this.pieces) piece.land();
        this.#bury();
        prepareFaces(this.layout);
      },
      this.restsAt - now + LANDING_SLACK_MS,
    );
  }

  /** Of the cards at rest in a pile, only the top two are painted. */
  #bury(): void {
    const tops = new Map<string, number>();
    for (const { place, aloft } of this.pieces) {
      if (place.state !== "piled" || aloft) continue;
      tops.set(place.pile, Math.max(tops.get(place.pile) ?? 0, place.depth));
    }
    for (const piece of this.pieces) {
      if (!piece.aloft) piece.bury(piece.place.depth < (tops.get(piece.place.pile) ?? 0) - 1);
    }
  }
}

/** A run flies as one, but cards that are dealt or banked go one after another. */
function stagger(before: Place[], after: Place[]): Map<Place, number> {
  const moved = after.filter((place, index) => place.pile !== before[index].pile);
  const banked = moved.filter(({ pile }) => pile[0] === "f");
  const dealt = moved.filter((place) => before[after.indexOf(place)].pile === "stock");
  banked.sort((one, other) => rank(one.card) - rank(other.card));
  dealt.sort((one, other) => (dealt.length > 10 && one.depth - other.depth) || one.x - other.x);
  const pace = dealt.length > 10 ? STAGGER_MS / 2 : STAGGER_MS;
  return new Map([...dealt, ...banked].map((place, index) => [place, index * pace]));
}
