// All that is added to a table after it is playable. load-advice.ts downloads it.

import { useLayoutEffect } from "preact/hooks";
import { blockersText, whyText } from "../../session/hint-text.ts";
import { keepHintsReported } from "../../sync/hint-count.ts";
import type { PlayController } from "./play-controller.ts";
import { useRoomForAdvice } from "./use-room-for-advice.ts";

export function Advice({ controller }: { controller: PlayController }) {
  const { session, hints } = controller;
  useLayoutEffect(() => hints.explainWith({ whyText, blockersText }), [hints]);
  useLayoutEffect(() => keepHintsReported(session.game), [session]);
  useRoomForAdvice(controller);
  return null;
}
