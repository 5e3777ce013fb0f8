// "Coach me" at the table: the chances as they stand, and a warning before a costly move.

import { t } from "@lingui/core/macro";
import "../../style/contest.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Coach } from "../../coach/coach.ts";
import type { Move } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import { usePlannedChance } from "../parts/coach-answers.ts";
import { Dialog } from "../parts/dialog.tsx";
import { chanceText } from "../parts/format.ts";
import type { PlayController } from "./play-controller.ts";
import { isSolversMove } from "./solver-moves.ts";

/** The report calls this much a mistake. */
const COSTLY = 0.05;

interface Props {
  controller: PlayController;
  /** Undefined until it has been downloaded. */
  coach: Coach | undefined;
}

interface Warning {
  position: Position;
  move: Move;
  better: Move;
  chance: number;
  loss: number;
}

export function CoachBar({ controller, coach }: Props) {
  const { session, input } = controller;
  const position = session.position.value;
  const chance = usePlannedChance(position);
  const [warning, setWarning] = useState<Warning>();
  useLayoutEffect(() => {
    input.holdsBack = (move) => {
      const position = session.position.peek();
      // The solver has seen the cards that the coach can only guess.
      if (isSolversMove(position, move)) return false;
      const { loss = 0, better = [] } = coach?.loss(position, move) ?? {};
      if (!coach || loss < COSTLY) return false;
      setWarning({ position, move, loss, better: better[0], chance: coach.plan(position).chance });
      return true;
    };
    return () => {
      input.holdsBack = undefined;
    };
  }, [input, coach]);
  const stop = () => session.change((game) => ({ ...game, coached: false }));
  const shown = chance === undefined ? "…" : chanceText(chance);
  return (
    <>
      <section class="table-bar coach" aria-label={t`The coach`}>
        <p role="status" aria-busy={chance === undefined}>
          {coach ? t`Your chances: ${{ chance: shown }}` : t`The coach is not here yet.`}
        </p>
        <button type="button" onClick={stop}>
          {t`Stop coaching`}
        </button>
      </section>
      {/* Another tab may have moved since. */}
      {warning?.position === position && (
        <WarningDialog controller={controller} {...warning} close={() => setWarning(undefined)} />
      )}
    </>
  );
}

function WarningDialog(props: Warning & { controller: PlayController; close: () => void }) {
  const { controller, move, better, chance, loss, close } = props;
  const [from, to] = [chanceText(chance), chanceText(chance - loss)];
  const closeAnd = (act: () => void) => () => {
    close();
    act();
  };
  return (
    <Dialog title={t`That move is costly`} onClose={close}>
      <p>{t`It would lower your chances from ${from} to ${to}.`}</p>
      <p class="actions">
        <button type="button" class="primary" onClick={close}>
          {t`Keep looking`}
        </button>
        <button
          type="button"
          onClick={closeAnd(() => controller.hints.point(better, t`The coach`))}
        >
          {t`Show a better move`}
        </button>
        <button type="button" onClick={closeAnd(() => controller.session.play(move))}>
          {t`Play it anyway`}
        </button>
      </p>
    </Dialog>
  );
}
