import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { moveCount } from "../../locale/counts.ts";
import { isAssisted, isSealed } from "../../store/game.ts";
import { settings } from "../../store/settings.ts";
import { clockTime } from "../parts/clock-time.ts";
import { nameParts } from "../parts/game-name.ts";
import { useTicking } from "../parts/hooks.ts";
import { Icon } from "../parts/icon.tsx";
import type { PlayController } from "./play-controller.ts";
import { SaveStatus } from "./save-status.tsx";

export function StatusBar({ controller }: { controller: PlayController }) {
  const { session } = controller;
  const [kind, which] = nameParts(session.game.peek());
  const assisted = useComputed(() => isAssisted(session.game.value)).value;
  return (
    <div class="status">
      <button
        type="button"
        class="deal-name"
        aria-haspopup="dialog"
        onClick={controller.open("deal")}
      >
        <span>{kind}</span> <b>{which}</b>
        {assisted && <span> · {t`assisted`}</span>}
      </button>
      <div class="counts">
        <SaveStatus session={session} />
        <Moves controller={controller} />
        {settings.value.showClock && <Clock controller={controller} />}
      </div>
    </div>
  );
}

function Moves({ controller: { session } }: { controller: PlayController }) {
  return (
    <span id="moves">{moveCount(useComputed(() => session.game.value.log.length).value)}</span>
  );
}

function Clock({ controller: { session, pause } }: { controller: PlayController }) {
  const time = useTicking(() => clockTime(session.seconds), [session]);
  const clock = (
    <span role="timer" translate={false}>
      {time}
    </span>
  );
  if (isSealed(session.game.peek()) || session.won.value) return clock;
  return (
    <button
      type="button"
      class="clock"
      title={settings.value.shortcuts ? `${t`Pause`} (P)` : t`Pause`}
      // The second half of a double click would resume.
      onClick={(event) => event.detail < 2 && pause()}
    >
      <span class="unseen">{t`Pause at`} </span>
      {clock}
      <Icon name="pause" />
    </button>
  );
}

export function ControlBar({ controller }: { controller: PlayController }) {
  const { logState, won } = controller.session;
  const canUndo = useComputed(() => logState.value.steps.length > 0 && !won.value).value;
  const canRedo = useComputed(() => logState.value.nextTurn.length > 0).value;
  const paused = controller.session.paused.value;
  return (
    <div class="controls" inert={paused}>
      <Control name={t`New`} icon="new" shortcut="N" onClick={controller.open("new")} />
      <div>
        <Control
          name={t`Undo`}
          icon="undo"
          shortcut="U"
          onClick={controller.undo}
          repeats
          idle={!canUndo}
        />
        <Control
          name={t`Redo`}
          icon="redo"
          shortcut="R"
          onClick={controller.redo}
          repeats
          idle={!canRedo}
        />
        <Control
          name={t`Hint`}
          icon="hint"
          shortcut="H"
          onClick={controller.hint}
          idle={won.value}
        />
      </div>
      <Control name={t`Large print`} icon="magnify" onClick={controller.open("display")} />
      <Control name={t`Menu`} icon="menu" onClick={controller.open("menu")} />
    </div>
  );
}

interface ControlProps {
  name: string;
  icon: Parameters<typeof Icon>[0]["name"];
  shortcut?: string;
  idle?: boolean;
  /** Holding Enter presses it again and again. */
  repeats?: boolean;
  onClick: () => void;
}

/** `idle` sets aria-disabled, because `disabled` would remove the keyboard's focus. */
const Control = ({ name, icon, shortcut, idle, repeats, onClick }: ControlProps) => (
  <button
    type="button"
    aria-disabled={idle}
    aria-keyshortcuts={settings.value.shortcuts ? shortcut : undefined}
    title={settings.value.shortcuts && shortcut ? `${name} (${shortcut})` : ""}
    data-repeats={repeats}
    onClick={onClick}
  >
    <Icon name={icon} />
    {name}
  </button>
);
