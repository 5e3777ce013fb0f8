import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { updateReady } from "../../browser/app-updates.ts";
import type { Announcer } from "../../session/announcer.ts";
import { DEAD_END } from "../../session/hint-controller.ts";
import { isSealed } from "../../store/game.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { useLoaded } from "../parts/hooks.ts";
import { Notice, NoticeButton } from "./notice.tsx";
import type { PlayController } from "./play-controller.ts";
import { ReviewLink } from "./review-link.tsx";
import { SaveProblems } from "./save-problems.tsx";

export function LiveRegion({ announcer }: { announcer: Announcer }) {
  const { text, count } = announcer.announcement.value;
  return (
    <div id="spoken" class="unseen" role="status">
      <span key={count}>{text}</span>
    </div>
  );
}

export function Notices({ controller }: { controller: PlayController }) {
  const { session, hints, announcer } = controller;
  const canFinish = useComputed(() => session.finish.value !== null).value;
  const { value: later } = useLoaded(() => import("./other-game-notices.tsx"), []);
  if (session.paused.value) return <Paused resume={controller.pause} />;
  return (
    <div class="notices">
      <div class="lasting" role="status">
        <SaveProblems session={session} />
        {later && <later.OtherGameNotices session={session} />}
        {updateReady.value && (
          <Notice text="A new version is ready. Your game will carry on.">
            <NoticeButton label="Reload" onClick={() => location.reload()} />
          </Notice>
        )}
      </div>
      {!settings.value.welcomed && <Welcome controller={controller} />}
      {hints.deadEnd.value && (
        <Notice text={DEAD_END} onClose={hints.dismissDeadEnd}>
          <NoticeButton label="Undo" onClick={controller.undo} />
          <NoticeButton label="New game" onClick={controller.open("new")} />
          {!isSealed(session.game.peek()) && <ReviewLink game={session.game.peek()} />}
        </Notice>
      )}
      {announcer.notice.value && (
        <p class="notice passing" aria-hidden="true">
          {announcer.notice.value.text}
        </p>
      )}
      {canFinish && (
        <button type="button" class="gold" onClick={controller.finish}>
          Finish
        </button>
      )}
    </div>
  );
}

function Welcome({ controller }: { controller: PlayController }) {
  const { id, spacesTakeKingsOnly } = controller.session.position.peek().variant;
  const { largeCards } = settings.value;
  const spaces = spacesTakeKingsOnly ? "Only kings fill spaces." : "Any card fills a space.";
  return (
    <Notice
      text={`Bank all 104 cards, ace to king. Build down in alternating colours, by tap or drag. ${spaces} Stuck? Tap the stock to deal a row.`}
      onClose={() => changeSettings({ welcomed: true })}
    >
      <NoticeButton
        label={largeCards ? t`Normal cards` : t`Large cards`}
        onClick={() => changeSettings({ largeCards: !largeCards })}
      />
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
