// All that is added to a table after it is playable. load-advice.ts downloads it.

import { useComputed } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { whenLoaded } from "../../browser/optional-code.ts";
import type { Coach } from "../../coach/coach.ts";
import { blockersText, whyText } from "../../session/hint-text.ts";
import { refillDealPool } from "../../sync/deal-pool.ts";
import { keepHintsReported } from "../../sync/hint-count.ts";
import { coachFor } from "../parts/coach-answers.ts";
import { useLoaded } from "../parts/hooks.ts";
import { CoachBar } from "./coach-bar.tsx";
import type { PlayController } from "./play-controller.ts";
import { useRoomForAdvice } from "./use-room-for-advice.ts";

// Fetched ahead, since the connection may be gone by the time that a new game is wanted.
void import("./new-game-dialog.tsx").catch(() => {});

export function Advice({ controller }: { controller: PlayController }) {
  const { session, hints } = controller;
  const [coach, setCoach] = useState<Coach>();
  useLayoutEffect(() => hints.explainWith({ whyText, blockersText }), [hints]);
  useLayoutEffect(() => keepHintsReported(session.game), [session]);
  useLayoutEffect(() => {
    void whenLoaded(
      () => coachFor(session.position.peek().variant),
      (loaded) => {
        hints.choose = loaded.hint;
        setCoach(loaded);
      },
    );
  }, [hints]);
  useLoaded(() => refillDealPool(session.position.peek().variant), [session]);
  useRoomForAdvice(controller);
  const isCoached = useComputed(() => session.game.value.coached && !session.won.value).value;
  return isCoached ? <CoachBar controller={controller} coach={coach} /> : null;
}
