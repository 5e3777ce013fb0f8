// Leads the first moves of a real game, and then lets go. Its place follows from the game's log.

import "../../style/guide.css";
import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { formatMove, parseMove } from "../../engine/notation.ts";
import { moveText, rowsLeft } from "../../session/table-text.ts";
import { changeSettings, type Settings, settings } from "../../store/settings.ts";
import type { PlayController } from "../play/play-controller.ts";
import { type GuideStep, guideSteps } from "./guide-steps.ts";

const goTo = (guideStage: Settings["guideStage"]) => () => changeSettings({ guideStage });
const end = () => changeSettings({ guidedGame: "" });

export function GuideBar({ controller }: { controller: PlayController }) {
  const { session } = controller;
  const steps = useMemo(guideSteps, []);
  const { guideStage } = settings.value;
  const played = session.logState.value.steps.map(({ move }) => formatMove(move));
  const followed = steps.findIndex(({ move }, index) => played[index] !== move);
  const count = steps.length + 1;
  if (session.won.value) return null;
  if (guideStage === "alone") {
    if (rowsLeft(session.position.value) !== 1) return null;
    return (
      <Bar
        rule={t`The next row is the last. It skips the two outer columns, so cards that you move there will stay uncovered.`}
      >
        <Button label={t`Got it`} onClick={end} />
      </Bar>
    );
  }
  if (followed >= 0 && followed === played.length) {
    return (
      <Step controller={controller} step={steps[followed]} number={followed + 1} count={count} />
    );
  }
  // Another tab, or a device without the guide, has made other moves.
  if (followed >= 0) return null;
  return guideStage === "moves" ? (
    <Bar
      place={t`Step ${{ number: count }} of ${count}`}
      rule={t`The number on the stock says how many rows are left. The last row is short: the two outer columns get no card.`}
      task={t`Press Next.`}
    >
      <Button label={t`Next`} onClick={goTo("parting")} />
    </Bar>
  ) : (
    <Bar
      rule={t`Those are all the rules. Now finish this game: it is an easy one. If you see no move, press Hint. You can always undo.`}
    >
      <Button label={t`Play on`} onClick={goTo("alone")} />
    </Bar>
  );
}

interface StepProps {
  controller: PlayController;
  step: GuideStep;
  number: number;
  count: number;
}

function Step({ controller, step, number, count }: StepProps) {
  const { session, input, hints, announcer } = controller;
  useLayoutEffect(() => {
    const move = parseMove(step.move);
    const point = () => {
      hints.shown.value = { ...move };
    };
    // The guide shows moves as a hint does, and a result says how many hints were shown.
    if (session.game.peek().hints < number) session.countHint();
    announcer.clearNotice();
    point();
    hints.instead = point;
    input.holdsBack = (tried) => {
      if (formatMove(tried) === step.move) return false;
      const wanted = moveText(session.position.peek(), move, false);
      announcer.refuse(t`That is allowed too, but first follow the guide: ${wanted}.`);
      point();
      return true;
    };
    return () => {
      hints.instead = input.holdsBack = undefined;
      hints.shown.value = null;
    };
  }, [controller, step]);
  const located = moveText(session.position.peek(), parseMove(step.move), true);
  return (
    <Bar place={t`Step ${number} of ${count}`} rule={step.rule} task={step.task} unseen={located}>
      <button type="button" onClick={end}>
        {t`Skip the guide`}
      </button>
    </Bar>
  );
}

interface BarProps {
  place?: string;
  rule: string;
  task?: string;
  /** The move with its columns, for a screen reader. */
  unseen?: string;
  children: ComponentChildren;
}

function Bar({ place, rule, task = "", unseen = "", children }: BarProps) {
  // A live region that arrives with its text is not read out, so the text follows.
  const [spoken, setSpoken] = useState("");
  useEffect(() => setSpoken(`${rule} ${task} ${unseen}`), [rule]);
  return (
    <section class="guide" aria-label={t`The guide`}>
      <p aria-hidden="true">
        {rule} <b>{task}</b>
      </p>
      <span class="unseen" role="status">
        {spoken}
      </span>
      <div>
        <span>{place}</span>
        {children}
      </div>
    </section>
  );
}

const Button = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <button key={label} type="button" class="primary" onClick={onClick}>
    {label}
  </button>
);
