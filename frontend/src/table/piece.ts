import { suit, UNKNOWN } from "../engine/cards.ts";
import { face } from "./faces.ts";
import type { Point } from "./layout.ts";
import type { Place } from "./places.ts";

export const FLIGHT_MS = 220;
const IN_FLIGHT = 200;
const IN_HAND = 400;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** One of the 104 elements that show cards. They are made once and moved by transform. */
export class Piece {
  readonly element = document.createElement("div");
  place: Place;
  readonly #sheet = this.element.appendChild(document.createElement("div"));
  #drawn = "";
  #landsAt = 0;
  #written: Record<string, string> = {};

  constructor(place: Place) {
    this.place = place;
    this.element.className = "card";
  }

  /** A delay in milliseconds animates the change; null makes it at once. */
  put(place: Place, large: boolean, delay: number | null): void {
    const before = this.place;
    const now = performance.now();
    this.place = place;
    if (delay !== null && before.pile !== place.pile) {
      this.#landsAt = now + delay + FLIGHT_MS;
      this.#style("--delay", `${delay}ms`);
    } else if (now > this.#landsAt) this.#style("--delay", "0ms");
    const flying = now < this.#landsAt;
    this.#move(place, place.depth + (flying ? IN_FLIGHT : 0));
    this.#style("--shown", place.shown.toFixed(2));
    this.#data("pile", place.pile);
    this.#data("state", flying && place.state === "covered" ? "piled" : place.state);
    if (this.#drawn !== place.card + large) this.#draw(large);
    if (delay !== null && before.card !== place.card) {
      this.animate([{ scale: "0.1 1.04" }, { scale: "1" }], { duration: FLIGHT_MS, delay });
    }
  }

  /** Follows the pointer, until the next `put`. */
  carry(offset: Point): void {
    const { x, y, depth } = this.place;
    this.#landsAt = performance.now() + FLIGHT_MS;
    this.#data("state", "carried");
    this.#move({ x: x + offset.x, y: y + offset.y }, depth + IN_HAND);
  }

  mark(mark: string): void {
    this.#data("mark", mark);
  }

  animate(frames: Keyframe[], timing: KeyframeAnimationOptions): void {
    if (!calm.matches) this.#sheet.animate(frames, { easing: "ease-out", ...timing });
  }

  #draw(large: boolean): void {
    const { card } = this.place;
    this.#drawn = card + large;
    this.#data("card", card);
    this.#sheet.className = card === UNKNOWN ? "back" : `front suit-${suit(card)}`;
    this.#sheet.replaceChildren(...(card === UNKNOWN ? [] : [face(card, large)]));
  }

  #move({ x, y }: Point, level: number): void {
    this.#style("transform", `translate(${x}px,${y}px)`);
    this.#style("z-index", String(level + 1));
  }

  // Writing only what changed keeps the browser from restyling a hundred cards for one move.
  #style(name: string, value: string): void {
    if (this.#written[name] !== value) this.element.style.setProperty(name, value);
    this.#written[name] = value;
  }

  #data(name: string, value: string): void {
    if (this.#written[name] !== value) this.element.dataset[name] = value;
    this.#written[name] = value;
  }
}
