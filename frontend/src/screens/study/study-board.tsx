import "../../style/study.css";
import "../../style/study-panel.css";
import "../../style/study-findings.css";
import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Report } from "../../sync/report.ts";
import { ExerciseTable } from "../exercise/exercise-table.tsx";
import { usePlannedChance } from "../parts/coach-answers.ts";
import { chanceText } from "../parts/format.ts";
import { Icon } from "../parts/icon.tsx";
import { LiveRegion } from "../play/notices.tsx";
import { PlaybackControls } from "../viewer/playback-controls.tsx";
import { ViewerHeader } from "../viewer/viewer-header.tsx";
import { chancesOf } from "./chances.ts";
import { LineTools } from "./line-tools.tsx";
import { lineName, MoveList } from "./move-list.tsx";
import { isInGame } from "./move-tree.ts";
import type { StudyController, Tab } from "./study-controller.ts";
import { UnseenPanel } from "./unseen-panel.tsx";

interface Props {
  study: StudyController;
  title: string;
  /** Where "Leave" goes. */
  exit: string;
  report?: Report;
  /** A pasted game has no report and no solver. */
  panels?: Partial<Record<Tab, ComponentChildren>>;
  /** Further buttons above the list of moves. */
  tools?: ComponentChildren;
  slider?: { track?: string; describe?: string };
}

const tabNames = (): [Tab, string][] => [
  ["coach", t({ message: "Report", context: "the coach’s" })],
  ["moves", t`Moves`],
  ["unseen", t({ message: "Unseen", context: "cards, on a tab" })],
  ["solver", t`Solver`],
];

export function StudyBoard({ study, title, exit, report, ...props }: Props) {
  const tree = study.tree.value;
  const { line, at } = tree;
  const position = study.position.value;
  const reported = report && isInGame(tree) ? chancesOf(report)[at] : undefined;
  const planned = usePlannedChance(reported === undefined ? position : undefined);
  const chance = reported ?? planned;
  const chances = chance === undefined ? "" : t`Chances: ${{ chance: chanceText(chance) }}`;
  const panels: Props["panels"] = {
    ...props.panels,
    moves: (
      <>
        <LineTools study={study}>{props.tools}</LineTools>
        <MoveList study={study} report={report} />
      </>
    ),
    unseen: <UnseenPanel position={position} />,
  };
  const cursor = {
    at,
    length: line.moves.length,
    playing: study.playing.value && at < line.moves.length,
    goTo: study.step,
    setPlaying: (playing: boolean) => {
      study.playing.value = playing;
    },
  };
  const notice = study.announcer.notice.value;
  return (
    <div class="play viewer study" data-folded={study.folded.value}>
      <ViewerHeader title={title}>
        <b id="chances">{chances}</b>
        <a href={exit}>{t`Leave`}</a>
      </ViewerHeader>
      <ExerciseTable source={study} />
      <div class="notices" aria-hidden="true">
        {notice && <p class="notice passing">{notice.text}</p>}
      </div>
      <footer>
        <Panels study={study} panels={panels} />
        <PlaybackControls
          cursor={cursor}
          track={props.slider?.track}
          describe={[props.slider?.describe, chances].filter(Boolean).join(", ")}
          numberAt={(place) => study.logAt(place).length}
        />
      </footer>
      <LiveRegion announcer={study.announcer} />
    </div>
  );
}

function Panels({ study, panels = {} }: Pick<Props, "study" | "panels">) {
  const [tab, folded, choice] = [study.tab.value, study.folded.value, study.choice.value];
  const { kind } = study.tree.value.line;
  const tabs = tabNames().filter(([name]) => name in panels);
  const panel = usePanel([choice?.reported, choice?.stage, choice?.result]);
  const open = (name: Tab) => () => {
    study.tab.value = name;
    study.folded.value = false;
  };
  const foldLabel = folded ? t`Show the panel` : t`Hide the panel, for a larger table`;
  return (
    <>
      <div class="panel-tabs">
        {tabs.map(([name, label]) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === tab && !folded}
            onClick={open(name)}
          >
            {label}
          </button>
        ))}
        <button
          type="button"
          class="fold"
          aria-label={foldLabel}
          title={foldLabel}
          onClick={() => (study.folded.value = !folded)}
        >
          <Icon name={folded ? "back" : "forward"} />
        </button>
      </div>
      <section
        key={tab}
        ref={panel}
        class="findings"
        aria-label={tabs.find(([name]) => name === tab)?.[1]}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it.
        tabIndex={0}
        hidden={folded}
      >
        {panels[tab]}
      </section>
      {kind !== "game" && !folded && !(choice && tab === "coach") && (
        <p class="line-bar">
          <b>{lineName(kind)}</b>
          <button type="button" onClick={study.backToGame}>
            {t`Back to the game`}
          </button>
          {kind === "own" && (
            <button type="button" onClick={study.removeLine}>
              {t`Delete`}
            </button>
          )}
        </p>
      )}
    </>
  );
}

/** The panel starts at its top when its `subject` changes, and takes a focus that has been lost. */
function usePanel(subject: unknown[]) {
  const panel = useRef<HTMLElement>(null);
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused && !focused.isConnected) panel.current?.focus({ preventScroll: true });
  });
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), subject);
  return panel;
}
