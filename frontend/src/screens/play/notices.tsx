import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { updateReady } from "../../browser/app-updates.ts";
import { IRMGARD } from "../../engine/variants.ts";
import type { Announcer } from "../../session/announcer.ts";
import { GUIDED_SEED } from "../../session/open-game.ts";
import { isSealed } from "../../store/game.ts";
import { allGames } from "../../store/games.ts";
import { identity } from "../../store/identity.ts";
import { changeSettings, settings, startGuide } from "../../store/settings.ts";
import { transfersAreMissing } from "../../sync/load-transfers.ts";
import { reachable } from "../../sync/loop.ts";
import { resultsPage } from "../../sync/topics.ts";
import { useLoaded } from "../parts/hooks.ts";
import { lazy, missingParts } from "../parts/lazy.tsx";
import { Notice, NoticeButton } from "./notice.tsx";
import type { PlayController } from "./play-controller.ts";
import { ReviewLink } from "./review-link.tsx";
import { SaveProblems } from "./save-problems.tsx";

const OtherGameNotices = lazy(
  async () => (await import("./other-game-notices.tsx")).OtherGameNotices,
);

/** Those notices are all about games that have an owner, so a first visit never loads them. */
const mayHaveOtherGames = async (): Promise<boolean> =>
  identity.value.id !== null || (await allGames()).some(({ owner }) => owner.id !== null);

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
  const { value: hasOtherGames } = useLoaded(mayHaveOtherGames, [identity.value]);
  const notice = announcer.notice.value;
  if (session.paused.value) return <Paused resume={controller.pause} />;
  return (
    <div class="notices">
      <div class="lasting" role="status">
        <SaveProblems session={session} />
        {hasOtherGames && <OtherGameNotices session={session} />}
        {(missingParts.value > 0 || transfersAreMissing.value) &&
          reachable.value &&
          !updateReady.value && (
            <Notice text={t`Part of this page could not be loaded.`}>
              <NoticeButton label={t`Reload`} onClick={() => location.reload()} />
            </Notice>
          )}
        {updateReady.value && (
          <Notice text={t`A new version is ready. Your game will carry on.`}>
            <NoticeButton label={t`Reload`} onClick={() => location.reload()} />
          </Notice>
        )}
      </div>
      {!settings.value.welcomed && !notice?.isAdvice && <Welcome controller={controller} />}
      {hints.deadEnd.value && (
        <Notice text={hints.deadEnd.value} class="advice" onClose={hints.dismissDeadEnd}>
          <NoticeButton label={t`Undo`} onClick={controller.undo} />
          <NoticeButton label={t`New game`} onClick={controller.open("new")} />
          {isSealed(session.game.peek()) ? (
            <a
              class="button review"
              href={resultsPage(session.game.peek())}
            >{t`See your result`}</a>
          ) : (
            <ReviewLink game={session.game.peek()} />
          )}
        </Notice>
      )}
      {notice && (
        <p class={`notice passing ${notice.isAdvice ? "advice" : ""}`} aria-hidden="true">
          {notice.text}
        </p>
      )}
      {canFinish && (
        <button type="button" class="gold" onClick={controller.finish}>
          {t`Finish`}
        </button>
      )}
    </div>
  );
}

function Welcome({ controller }: { controller: PlayController }) {
  const { id, spacesTakeKingsOnly } = controller.session.position.peek().variant;
  const { key, seed } = controller.session.game.peek();
  const { largeCards } = settings.value;
  const dismiss = () => changeSettings({ welcomed: true });
  if (id === IRMGARD.id && seed === GUIDED_SEED) {
    return (
      <Notice text={t`New to this game?`} class="offer" onClose={dismiss}>
        <NoticeButton label={t`Show me how`} onClick={() => startGuide(key)} />
      </Notice>
    );
  }
  const text = spacesTakeKingsOnly
    ? t`Move all 104 cards to the foundations, ace to king. In the columns, build down in alternating colours. Only kings fill spaces. Stuck? Press the stock to deal a row.`
    : t`Move all 104 cards to the foundations, ace to king. In the columns, build down in alternating colours. Any card fills a space. Stuck? Press the stock to deal a row.`;
  return (
    <Notice text={text} onClose={dismiss}>
      <NoticeButton
        label={largeCards ? t`Normal cards` : t`Large cards`}
        onClick={() => changeSettings({ largeCards: !largeCards })}
      />
      <a class="button" href={`/rules/${id}`}>
        {t`Full rules`}
      </a>
    </Notice>
  );
}

function Paused({ resume }: { resume: () => void }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div class="paused">
      <h2>{t`Paused`}</h2>
      <button ref={button} type="button" class="gold" onClick={resume}>
        {t`Resume`}
      </button>
    </div>
  );
}
