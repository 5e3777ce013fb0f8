import { suit, UNKNOWN } from "../engine/cards.ts";
import { face } from "./faces.ts";
import type { Layout, Point } from "./layout.ts";
import type { Place } from "./places.ts";

export const FLIGHT_MS = 220;
const IN_FLIGHT = 200;
const IN_HAND = 400;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** One of the 104 elements that show cards. They are made once and moved by transform. */
export class Piece {
  readonly element = document.createElement("div");
  place: Place;
  /** From when it leaves its place until `land`. It is drawn above the cards at rest. */
  aloft = false;
  readonly #sheet = this.element.appendChild(document.createElement("div"));
  #index: SVGElement | null = null;
  // Writing only what changed keeps the browser from restyling a hundred cards for one move.
  readonly #written = {
    x: Number.NaN,
    y: Number.NaN,
    level: -1,
    delay: 0,
    shown: 1,
    width: 0,
    card: "",
    pile: "",
    state: "",
    mark: "",
  };

  constructor(place: Place) {
    this.place = place;
    this.element.className = "card";
  }

  get carried(): boolean {
    return this.#written.state === "carried";
  }

  /** A delay in milliseconds animates the change; null makes it at once. */
  put(place: Place, layout: Layout, delay: number | null): void {
    const before = this.place;
    this.place = place;
    if (delay !== null && before.pile !== place.pile) {
      this.aloft = true;
      this.#delay(delay);
    }
    this.#move(place, place.depth + (this.aloft ? IN_FLIGHT : 0));
    this.#data("pile", place.pile);
    this.#data("state", place.state);
    if (this.#written.card !== place.card || this.#written.width !== layout.width) this.#draw(layout);
    this.#squeeze(place.shown);
    if (delay !== null && before.card !== place.card) {
      this.animate([{ scale: "0.1 1.04" }, { scale: "1" }], { duration: FLIGHT_MS, delay });
    }
  }

  /** Follows the pointer, until the next `put`. */
  carry(offset: Point): void {
    const { x, y, depth } = this.place;
    this.aloft = true;
    this.#delay(0);
    this.#data("state", "carried");
    this.#move({ x: x + offset.x, y: y + offset.y }, depth + IN_HAND);
  }

  land(): void {
    if (!this.aloft || this.carried) return;
    this.aloft = false;
    this.#delay(0);
    this.#move(this.place, this.place.depth);
  }

  /** A buried card is not painted. */
  bury(buried: boolean): void {
    if (this.#sheet.hidden !== buried) this.#sheet.hidden = buried;
  }

  mark(mark: string): void {
    this.#data("mark", mark);
  }

  animate(frames: Keyframe[], timing: KeyframeAnimationOptions): void {
    if (!calm.matches) this.#sheet.animate(frames, { easing: "ease-out", ...timing });
  }

  #draw(layout: Layout): void {
    const { card } = this.place;
    this.#data("card", card);
    this.#sheet.className = card === UNKNOWN ? "back" : `front suit-${suit(card)}`;
    this.#sheet.replaceChildren(...(card === UNKNOWN ? [] : [face(card, layout)]));
    this.#index = this.#sheet.querySelector(".index");
    Object.assign(this.#written, { width: layout.width, shown: 1 });
  }

  /** Shrinks the rank and suit to the strip that shows. */
  #squeeze(shown: number): void {
    if (!this.#index || this.#written.shown === shown) return;
    this.#written.shown = shown;
    this.#index.style.scale = shown < 1 ? shown.toFixed(2) : "";
  }

  #move({ x, y }: Point, level: number): void {
    const was = this.#written;
    if (was.x !== x || was.y !== y) this.element.style.transform = `translate(${x}px,${y}px)`;
    if (was.level !== level) this.element.style.zIndex = String(level + 1);
    was.x = x;
    was.y = y;
    was.level = level;
  }

  #delay(ms: number): void {
    if (this.#written.delay !== ms) this.element.style.transitionDelay = `${ms}ms`;
    this.#written.delay = ms;
  }

  #data(name: "card" | "pile" | "state" | "mark", value: string): void {
    if (this.#written[name] !== value) this.element.dataset[name] = value;
    this.#written[name] = value;
  }
}
