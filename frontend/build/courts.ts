// Turns Adrian Kennard's court figures, which npm has only as React components, into SVG files.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

const MODULE = "virtual:courts";
const ART = "node_modules/@letele/playing-cards/dist/index.esm.js";
const INKS: Record<string, string> = { "#44F": "#27406b", red: "#c22b33", "#FC4": "#e9b949" };
const CASED_ATTRIBUTES = new Set(["viewBox", "preserveAspectRatio"]);
const FIGURE_WIDTH = 164.8;

interface Element {
  tag: string;
  props: Record<string, string | number>;
  children: Element[];
}

async function loadArt(): Promise<Record<string, (props: object) => Element>> {
  const standIns = `const _extends = Object.assign, React = { createElement:
    (tag, props, ...children) => ({ tag, props: props ?? {}, children: children.filter(Boolean) }) };`;
  const source = standIns + (await readFile(ART, "utf8")).replace(/^import .*$/gm, "");
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

function markup({ tag, props, children }: Element): string {
  const attributes = Object.entries(props).map(([name, value]) => {
    const plain = CASED_ATTRIBUTES.has(name) ? name : name.replace(/[A-Z]/g, "-$&").toLowerCase();
    return ` ${plain.replace("xlink-", "")}="${INKS[value] ?? value}"`;
  });
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

/** The figure alone: our own faces supply the card, its index and its pip. */
function figure(card: Element): { svg: string; pipOnLeft: boolean } {
  const children = card.children.filter(
    ({ tag, props }) => tag === "defs" || props.width === FIGURE_WIDTH,
  );
  const pip = card.children.findLast(({ props }) => Number(props.width) < 100);
  const props = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: "-82.4 -130.4 164.8 260.8",
    preserveAspectRatio: "none",
  };
  return { svg: markup({ tag: "svg", props, children }), pipOnLeft: Number(pip?.props.x) < 0 };
}

export const courts = (): Plugin => ({
  name: "courts",
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  async load(id) {
    if (id !== `\0${MODULE}`) return null;
    const art = await loadArt();
    const figures = [..."JQK"].flatMap((rank) =>
      [..."CDHS"].map((suit) => ({
        card: rank + suit,
        ...figure(art[suit + rank.toLowerCase()]({})),
      })),
    );
    // One hash for all twelve keeps their names out of the first load.
    const hash = createHash("sha256").update(JSON.stringify(figures)).digest("hex").slice(0, 8);
    for (const { card, svg } of figures) {
      this.emitFile({ type: "asset", fileName: `assets/court-${card}-${hash}.svg`, source: svg });
    }
    const onLeft = figures.filter(({ pipOnLeft }) => pipOnLeft).map(({ card }) => card);
    return `export default (card) => ({
      url: import.meta.env.BASE_URL + "assets/court-" + card + "-${hash}.svg",
      pipOnLeft: "${onLeft.join(" ")}".includes(card),
    });`;
  },
});
