import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { accountPath } from "../../page.ts";
import { DEAD_END } from "../../session/adviser.ts";
import type { Voice } from "../../session/voice.ts";
import { counted } from "../../session/words.ts";
import { isSealed } from "../../store/game.ts";
import { allGames } from "../../store/games.ts";
import { identity, isMine } from "../../store/identity.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { raceOf } from "../../sync/leaderboards.ts";
import { reachable, sync } from "../../sync/loop.ts";
import { isHeld, isStranded, settleStranded } from "../../sync/owners.ts";
import { lastConflict } from "../../sync/upload.ts";
import { updateReady } from "../../updates.ts";
import { useLoaded } from "../parts/hooks.ts";
import { Icon } from "../parts/icon.tsx";
import { ReviewLink } from "./review-link.tsx";
import type { Sitting } from "./sitting.ts";

const CONFLICTS = {
  agreed: "",
  forked:
    "Another device took this game a different way. Your moves here are now a game of their own.",
  overruled: "Another device moved first, so the cards are now as the server has them.",
};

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
  if (session.paused.value) return <Paused resume={sitting.pause} />;
  return (
    <div class="notices">
      <div class="standing" role="status">
        <Troubles sitting={sitting} />
        <OtherPlayersGames />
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

/** It can always be put away, since it may be covering cards. */
function Notice(props: { text: string; children?: ComponentChildren; onClose?: () => void }) {
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <div class="notice">
      <p>{props.text}</p>
      {props.children}
      <button
        type="button"
        class="close"
        aria-label="Dismiss"
        onClick={props.onClose ?? (() => setClosed(true))}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

const Action = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <button type="button" onClick={onClick}>
    {label}
  </button>
);

function Troubles({ sitting: { session } }: { sitting: Sitting }) {
  const texts = useComputed(() => {
    const game = session.game.value;
    const conflict = lastConflict.value;
    const offline = isSealed(game) && !reachable.value;
    return [
      session.trouble.value,
      game.refused && `The server will not take this game. ${game.refused}`,
      conflict?.key === game.key && CONFLICTS[conflict.meeting],
      offline &&
        `${raceOf(game.topic) ? "A race" : "The daily"} needs a connection to turn cards. It will carry on when you are back.`,
      !isMine(game) &&
        game.owner.name &&
        `You are signed out. Moves in this game wait here for ${game.owner.name}.`,
    ]
      .filter(Boolean)
      .join("\n");
  }).value;
  return <>{texts.split("\n").map((text) => text && <Notice key={text} text={text} />)}</>;
}

function OtherPlayersGames() {
  const [settled, setSettled] = useState(0);
  const { value: games = [] } = useLoaded(allGames, [identity.value, settled]);
  const [held, stranded] = [games.filter(isHeld), games.filter(isStranded)];
  const settle = (keep: boolean) => async () => {
    await settleStranded(keep);
    setSettled(settled + 1);
    await sync();
  };
  return (
    <>
      {held.length > 0 && (
        <Notice
          text={`${counted(held.length, "game")} here will upload when ${held[0].owner.name} signs in.`}
        >
          <a class="button" href={accountPath("login")}>
            Sign in
          </a>
        </Notice>
      )}
      {stranded.length > 0 && (
        <Notice
          text={`This browser has forgotten the guest who played ${counted(stranded.length, "game")} here.`}
        >
          <Action label="Keep as mine" onClick={settle(true)} />
          <Action label="Delete" onClick={settle(false)} />
        </Notice>
      )}
    </>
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
