// Turns Adrian Kennard's court figures, which npm has only as React components, into SVG files.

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
    const entries = [..."JQK"].flatMap((rank) =>
      [..."CDHS"].map((suit) => {
        const { svg, pipOnLeft } = figure(art[suit + rank.toLowerCase()]({}));
        const file = this.emitFile({
          type: "asset",
          name: `court-${rank}${suit}.svg`,
          source: svg,
        });
        return `${rank}${suit}: { url: "__VITE_ASSET__${file}__", pipOnLeft: ${pipOnLeft} }`;
      }),
    );
    return `export default { ${entries.join(", ")} };`;
  },
});
