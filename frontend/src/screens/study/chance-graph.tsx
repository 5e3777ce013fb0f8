import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Report } from "../../sync/report.ts";
import { chanceText } from "../parts/format.ts";
import { chancesOf, costText, luckText } from "./chances.ts";

/** A tap this near to a numbered choice means that choice. */
const SNAP_PIXELS = 10;
/** Bars fill their lane at the largest change, or at this one in a game of small changes. */
const LEAST_SCALE = 0.1;

interface Props {
  report: Report;
  /** The place in the game that the table shows, or from which its line branched. */
  at: number;
  goTo(at: number): void;
}

/** Three lanes over the same moves: the chances, the luck of the cards and the cost of choices. */
export function ChanceGraph({ report, at, goTo }: Props) {
  const { moves, mistakes } = report;
  const chances = chancesOf(report);
  const paths = useMemo(() => pathsOf(report), [report]);
  const total = (figure: "luck" | "loss") => moves.reduce((sum, move) => sum + move[figure], 0);
  const left = (place: number) => `${(100 * place) / moves.length}%`;

  function tap(event: MouseEvent): void {
    const { x, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const place = ((event.clientX - x) / width) * moves.length;
    const [nearest] = mistakes.toSorted((a, b) => Math.abs(a - place) - Math.abs(b - place));
    const snaps = (Math.abs(nearest - place) * width) / moves.length <= SNAP_PIXELS;
    goTo(snaps ? nearest : Math.round(place));
  }

  const [first, last] = [chances[0], chances[moves.length]].map(chanceText);
  const best = chanceText(Math.max(...chances));
  const [luck, cost] = [luckText(total("luck")), costText(total("loss"))];
  const told = t`A graph of your chances, which began at ${first}, were ${best} at best and ended at ${last}. The list of moves has the figures for each move.`;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: The slider and the arrow keys go to any move.
    <div class="graph" role="img" aria-label={`${told} ${luck}. ${cost}.`} onClick={tap}>
      <Lane name="chances" label={t`Your chances of winning`} length={moves.length}>
        <path class="rule" d={`M0 50H${moves.length}`} />
        <path class="area" d={`${paths.chances}V100H0Z`} />
        <path class="line" d={paths.chances} />
      </Lane>
      <div class="pins">
        {mistakes.map((number, index) => (
          <b key={number} style={{ left: `clamp(0.7em, ${left(number)}, 100% - 0.7em)` }}>
            {index + 1}
          </b>
        ))}
      </div>
      <Lane name="luck" label={luck} length={moves.length}>
        <path class="rule" d={`M0 50H${moves.length}`} />
        <path class="bars" d={paths.luck} />
      </Lane>
      <Lane name="cost" label={cost} length={moves.length}>
        <path class="rule" d={`M0 0H${moves.length}`} />
        <path class="bars" d={paths.cost} />
      </Lane>
      <i style={{ left: left(at) }} />
    </div>
  );
}

function pathsOf(report: Report) {
  const { moves } = report;
  const scale = Math.max(LEAST_SCALE, ...moves.flatMap(({ luck, loss }) => [Math.abs(luck), loss]));
  const corners = chancesOf(report).map((chance, place) => `${place} ${100 - 100 * chance}`);
  // The cost's lane is half as high as the luck's, so a point is as long in both.
  return {
    chances: `M${corners.join("L")}`,
    luck: moves.map(({ number, luck }) => `M${number} 50v${(-50 * luck) / scale}`).join(""),
    cost: moves.map(({ number, loss }) => `M${number} 0v${(100 * loss) / scale}`).join(""),
  };
}

interface LaneProps {
  name: string;
  label: string;
  length: number;
  children: ComponentChildren;
}

const Lane = ({ name, label, length, children }: LaneProps) => (
  <div data-lane={name}>
    <span>{label}</span>
    <svg viewBox={`0 0 ${length} 100`} preserveAspectRatio="none" aria-hidden="true">
      {children}
    </svg>
  </div>
);
