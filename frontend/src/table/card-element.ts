import { suit, UNKNOWN } from "../engine/cards.ts";
import { face } from "./card-faces.ts";
import type { Place } from "./card-placement.ts";
import { afterCards } from "./first-frame.ts";
import type { Layout, Point } from "./layout.ts";
import { FLIGHT_MS, pace } from "./motion.ts";

const FLYING_Z_INDEX = 200;
const CARRIED_Z_INDEX = 400;
const TURN = [{ scale: "0.1 1.04" }, { scale: "1" }];

/** One of the 104 elements that show cards. They are made once and moved by transform. */
export class CardElement {
  readonly element = document.createElement("div");
  place: Place;
  /** True while it is animated or dragged, when it is drawn above the other cards. */
  inFlight = false;
  readonly #surface = this.element.appendChild(document.createElement("div"));
  #layout: Layout;
  #departure: ReturnType<typeof setTimeout> | undefined;
  #index: SVGElement | null = null;
  // Writing only what changed keeps the browser from restyling a hundred cards for one move.
  readonly #written = {
    x: Number.NaN,
    y: Number.NaN,
    level: -1,
    buried: false,
    shown: 1,
    layout: null as Layout | null,
    visible: 0,
    folded: 0,
    card: "",
    pile: "",
    state: "",
    mark: "",
  };

  constructor(place: Place, layout: Layout) {
    this.place = place;
    this.#layout = layout;
    this.element.className = "card";
    this.#show(false);
  }

  get carried(): boolean {
    return this.#written.state === "carried";
  }

  /**
   * A delay in milliseconds animates the change; null makes it at once. A card that has to wait
   * is left untouched until it sets off, which spreads the work of a deal over several frames.
   */
  put(place: Place, layout: Layout, delay: number | null): void {
    const leaves = this.place.pile !== place.pile;
    this.place = place;
    this.#layout = layout;
    if (delay === null) this.#show(false);
    else if (leaves) {
      this.inFlight = true;
      this.#stopWaiting();
      if (delay > 0) this.#departure = setTimeout(() => this.#show(true), delay);
      else this.#show(true);
    } else if (this.carried) this.#show(true);
    else {
      // The card that moves need not wait for the others to turn over or close up.
      afterCards(() => {
        if (!this.#departure && !this.carried) this.#show(true);
      });
    }
  }

  /** Follows the pointer, until the next `put`. */
  carry(offset: Point): void {
    const { x, y, depth } = this.place;
    this.inFlight = true;
    // It may be picked up while it waits to be dealt or to turn over.
    if (!this.carried) this.#show(false);
    this.#data("state", "carried");
    this.#move({ x: x + offset.x, y: y + offset.y }, depth + CARRIED_Z_INDEX);
  }

  land(): void {
    if (!this.inFlight || this.carried) return;
    this.inFlight = false;
    this.#show(false);
  }

  /** A buried card is not painted. */
  bury(buried: boolean): void {
    if (this.#written.buried !== buried) this.#surface.hidden = buried;
    this.#written.buried = buried;
  }

  mark(mark: string): void {
    this.#data("mark", mark);
  }

  /** `ms` is the time that it takes at normal speed. */
  animate(frames: Keyframe[], ms: number): void {
    if (pace() > 0) this.#surface.animate(frames, { easing: "ease-out", duration: ms * pace() });
  }

  #show(animated: boolean): void {
    const { place } = this;
    const turns = this.#written.card !== place.card;
    this.#stopWaiting();
    if (this.inFlight) this.bury(false);
    this.#move(place, place.depth + (this.inFlight || place.raised ? FLYING_Z_INDEX : 0));
    this.#data("pile", place.pile);
    this.#data("state", place.state);
    const [was, layout] = [this.#written, this.#layout];
    // The usual face is drawn once and then scaled. Any other is drawn to fit what shows of it.
    const visible = layout.drawFace && place.card !== UNKNOWN ? (place.gap ?? layout.height) : 0;
    const refits = was.layout !== layout || was.visible !== visible;
    if (turns || refits || was.folded !== (place.folded ?? 0)) this.#draw(layout, visible);
    this.#squeeze(place.shown);
    if (turns && animated) this.animate(TURN, FLIGHT_MS);
  }

  #stopWaiting(): void {
    if (this.#departure) clearTimeout(this.#departure);
    this.#departure = undefined;
  }

  #draw(layout: Layout, visible: number): void {
    const { card, folded = 0 } = this.place;
    this.#data("card", card);
    if (folded > 0) {
      this.#surface.className = "front fold";
      this.#surface.replaceChildren(`+${folded}`);
    } else {
      this.#surface.className = card === UNKNOWN ? "back" : `front suit-${suit(card)}`;
      if (card === UNKNOWN) this.#surface.replaceChildren();
      else if (layout.drawFace) this.#surface.innerHTML = layout.drawFace(card, visible);
      else this.#surface.replaceChildren(face(card, layout));
    }
    this.#index = this.#surface.querySelector(".index");
    Object.assign(this.#written, { layout, visible, shown: 1, folded });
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

  #data(name: "card" | "pile" | "state" | "mark", value: string): void {
    if (this.#written[name] !== value) this.element.dataset[name] = value;
    this.#written[name] = value;
  }
}
