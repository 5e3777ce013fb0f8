import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatMove } from "../../engine/notation.ts";
import { moveText } from "../../session/table-text.ts";
import { coachFor } from "../parts/coach-answers.ts";
import { Dialog } from "../parts/dialog.tsx";
import { useCopying } from "../parts/share-link.tsx";
import { formatGame } from "./game-text.ts";
import type { StudyController } from "./study-controller.ts";

/** The buttons above the list of moves. */
export function LineTools(props: { study: StudyController; children: ComponentChildren }) {
  const { study } = props;
  const [isCopying, setIsCopying] = useState(false);
  return (
    <div class="actions tools">
      <button type="button" onClick={() => showPlan(study)}>
        {t`Ask the coach`}
      </button>
      {props.children}
      <button type="button" onClick={() => setIsCopying(true)}>
        {t`Copy or paste`}
      </button>
      {isCopying && <CopyDialog study={study} close={() => setIsCopying(false)} />}
    </div>
  );
}

async function showPlan(study: StudyController): Promise<void> {
  const { announcer } = study;
  const coach = await coachFor(study.game.deal.variant).catch(() => undefined);
  if (!coach) return announcer.refuse(t`The coach needs a connection the first time.`);
  const [{ line, at }, position] = [study.tree.value, study.position.value];
  const { moves } = coach.plan(position);
  if (moves.length === 0) return announcer.refuse(t`The coach has no move to suggest here.`);
  study.showLine("coach", [...line.moves.slice(0, at), ...moves.map(formatMove)], at);
  const words = (located: boolean) =>
    t`The coach would play: ${{ move: moveText(position, moves[0], located) }}.`;
  announcer.showNotice(words(false), words(true));
}

function CopyDialog({ study, close }: { study: StudyController; close: () => void }) {
  const { field, button } = useCopying<HTMLTextAreaElement>(t`Copy the text`);
  const { line } = study.tree.value;
  const log = line.kind === "game" ? study.game.log : study.logAt(line.moves.length);
  return (
    <Dialog
      title={line.kind === "game" ? t`This game as text` : t`This line as text`}
      onClose={close}
    >
      <p>{t`Anyone can paste this text into the study board, and go through the same moves.`}</p>
      <textarea
        ref={field}
        class="game-text"
        aria-label={t`The deal and its moves`}
        rows={6}
        translate={false}
        value={formatGame({ deal: study.game.deal, log })}
        readOnly
      />
      <p class="actions">
        {button}
        <a class="button" href="/study">
          {t`Paste another game`}
        </a>
      </p>
    </Dialog>
  );
}
