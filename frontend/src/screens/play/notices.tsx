import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { updateReady } from "../../browser/app-updates.ts";
import type { Voice } from "../../session/announcer.ts";
import { DEAD_END } from "../../session/hint-controller.ts";
import { isSealed } from "../../store/game.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { useLoaded } from "../parts/hooks.ts";
import { Action, Notice } from "./notice.tsx";
import type { Sitting } from "./play-controller.ts";
import { ReviewLink } from "./review-link.tsx";
import { Troubles } from "./save-problems.tsx";

export function Spoken({ voice }: { voice: Voice }) {
  const { text, count } = voice.spoken.value;
  return (
    <div id="spoken" class="unseen" role="status">
      <span key={count}>{text}</span>
    </div>
  );
}

export function Notices({ sitting }: { sitting: Sitting }) {
  const { session, adviser, voice } = sitting;
  const canFinish = useComputed(() => session.finish.value !== null).value;
  const { value: later } = useLoaded(() => import("./other-game-notices.tsx"), []);
  if (session.paused.value) return <Paused resume={sitting.pause} />;
  return (
    <div class="notices">
      <div class="standing" role="status">
        <Troubles session={session} />
        {later && <later.OtherGames session={session} />}
        {updateReady.value && (
          <Notice text="A new version is ready. Your game will carry on.">
            <Action label="Reload" onClick={() => location.reload()} />
          </Notice>
        )}
      </div>
      {!settings.value.welcomed && <Welcome sitting={sitting} />}
      {adviser.deadEnd.value && (
        <Notice text={DEAD_END} onClose={adviser.dismissDeadEnd}>
          <Action label="Undo" onClick={sitting.undo} />
          <Action label="New game" onClick={sitting.open("new")} />
          {!isSealed(session.game.peek()) && <ReviewLink game={session.game.peek()} />}
        </Notice>
      )}
      {voice.notice.value && (
        <p class="notice passing" aria-hidden="true">
          {voice.notice.value.text}
        </p>
      )}
      {canFinish && (
        <button type="button" class="gold" onClick={sitting.finish}>
          Finish
        </button>
      )}
    </div>
  );
}

function Welcome({ sitting }: { sitting: Sitting }) {
  const { id, spacesTakeKingsOnly } = sitting.session.position.peek().variant;
  const spaces = spacesTakeKingsOnly ? "Only kings fill spaces." : "Any card fills a space.";
  return (
    <Notice
      text={`Bank all 104 cards, ace to king. Build down in alternating colours, by tap or drag. ${spaces} Stuck? Tap the stock to deal a row.`}
      onClose={() => changeSettings({ welcomed: true })}
    >
      <a class="button" href={`/rules/${id}`}>
        Full rules
      </a>
    </Notice>
  );
}

function Paused({ resume }: { resume: () => void }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div class="paused">
      <h2>Paused</h2>
      <button ref={button} type="button" class="gold" onClick={resume}>
        Resume
      </button>
    </div>
  );
}
