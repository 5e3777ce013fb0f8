import { t } from "@lingui/core/macro";
import { Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { parseMove } from "../../engine/notation.ts";
import { labelled } from "../../locale/formats.ts";
import { moveText } from "../../session/table-text.ts";
import type { Report, ReportedMove } from "../../sync/report.ts";
import { costText, luckText, points } from "./chances.ts";
import { branchesOf, branchPoint, type Line, type LineKind } from "./move-tree.ts";
import type { StudyController } from "./study-controller.ts";

/** Of a very long line, only the block of moves on the table and those beside it are listed. */
const BLOCK = 300;

export const lineName = (kind: LineKind): string =>
  ({
    game: t`The game`,
    own: t`Your line`,
    coach: t`The coach’s line`,
    solver: t`The solver’s moves`,
    par: t`The par line`,
  })[kind];

const textAt = ({ moves, positions }: Line, index: number): string =>
  moveText(positions[index], parseMove(moves[index]), false);

/** The line on the table, with a button wherever another line parts from it. */
export function MoveList({ study, report }: { study: StudyController; report?: Report }) {
  const tree = study.tree.value;
  const { line, lines, at } = tree;
  const first = Math.max(0, Math.floor(at / BLOCK) - 1) * BLOCK;
  const shared = branchPoint(tree);
  const branchNumber = study.logAt(shared).length;
  const branches = useMemo(() => branchesOf(tree), [line, lines]);
  const texts = useMemo(
    () =>
      line.positions
        .slice(first, first + 3 * BLOCK)
        .map((_, row) => (first + row === 0 ? t`The start` : textAt(line, first + row - 1))),
    [line, first],
  );
  const list = useFollowing([line, at]);
  return (
    <ol ref={list} class="move-list" aria-label={lineName(line.kind)}>
      {texts.map((text, row) => {
        const place = first + row;
        const number = place <= shared ? study.gameNumber(place) : branchNumber + place - shared;
        return (
          <Fragment key={place}>
            <li class={place > shared ? "off-game" : ""}>
              <button
                type="button"
                aria-current={place === at && "step"}
                tabIndex={place === at ? 0 : -1}
                onClick={() => study.goTo(place)}
              >
                <b>{number || ""}</b>{" "}
                <span>
                  {text} {place <= shared && <Figures reported={report?.moves[place - 1]} />}
                </span>
              </button>
            </li>
            {branches.get(place)?.map((other) => (
              <li key={other.moves[place]} class="branch">
                <button type="button" onClick={() => study.goTo(place + 1, other)}>
                  <span>
                    <b>{labelled(lineName(other.kind), "")}</b>
                    {textAt(other, place)}
                  </span>
                </button>
              </li>
            ))}
          </Fragment>
        );
      })}
    </ol>
  );
}

function Figures({ reported }: { reported?: ReportedMove }) {
  if (!reported) return null;
  const { loss, luck } = reported;
  const figures = [points(loss) > 0 && costText(loss), points(luck) !== 0 && luckText(luck)];
  return <small>{figures.filter(Boolean).join(" · ")}</small>;
}

/** Keeps the current move in view, and in focus if the list has the focus. */
function useFollowing(inputs: unknown[]) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=step]");
    if (list.current?.contains(document.activeElement)) current?.focus({ preventScroll: true });
    current?.scrollIntoView({ block: "nearest" });
  }, inputs);
  return list;
}
