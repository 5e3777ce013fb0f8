// The page /study: a form, or with a game after the #, that game on the study board.

import { plural, t } from "@lingui/core/macro";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { localAddress } from "../../browser/app-routes.ts";
import { setTitle } from "../../browser/page.ts";
import { BadSeed } from "../../engine/seeds.ts";
import { formatNumber } from "../../locale/formats.ts";
import { objectionText } from "../../locale/objections.ts";
import { seedProblemText } from "../../locale/seed-problems.ts";
import { gameName } from "../parts/game-name.ts";
import {
  BadGameText,
  MAX_ENTRIES,
  parseGame,
  studyAddress,
  type TextProblem,
  type WrittenGame,
} from "./game-text.ts";
import { StudyBoard } from "./study-board.tsx";
import { StudyController } from "./study-controller.ts";

const EXAMPLE = "Irmgard #1\nce i* gb deal";

interface Reading {
  game?: WrittenGame;
  problem?: string;
  /** The moves before the first bad one. */
  part?: WrittenGame;
}

function read(text: string): Reading {
  try {
    return { game: parseGame(text) };
  } catch (error) {
    if (error instanceof BadSeed) return { problem: seedProblemText(error.problem) };
    if (!(error instanceof BadGameText)) throw error;
    const { problem } = error;
    return {
      problem: problemText(problem),
      part: "before" in problem ? problem.before : undefined,
    };
  }
}

function problemText(problem: TextProblem): string {
  const [number, move] =
    "before" in problem ? [problem.before.log.length + 1, problem.written] : [0, ""];
  switch (problem.code) {
    case "empty":
      return t`The box is empty: paste a game into it.`;
    case "too_long":
      return t`That is too long to be a game, which has at most ${{ limit: formatNumber(MAX_ENTRIES) }} moves.`;
    case "no_deal":
      return t`The text must begin with a game and a deal number, such as “Irmgard #617”, or with a link to a deal.`;
    case "not_a_move":
      return t`Move ${number}, “${move}”, is not written as a move.`;
    case "nothing_to_undo":
      return t`Move ${number} is an undo, but there is nothing to undo.`;
    case "illegal_move":
      return t`Move ${number}, “${move}”, cannot be played. ${{ reason: objectionText(problem.objection) }}`;
  }
}

export function PastedGameScreen() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const reading = useMemo(() => (hash ? read(hash) : {}), [hash]);
  if (reading.game) return <PastedGame key={hash} game={reading.game} />;
  return <PasteForm key={hash} text={hash.slice(1).replaceAll("+", " ")} first={reading} />;
}

function PastedGame({ game }: { game: WrittenGame }) {
  const study = useMemo(() => new StudyController(game, "moves"), []);
  const { variant, seed } = game.deal;
  const title = t`Study of ${{ game: gameName({ variant: variant.id, seed, topic: null }) }}`;
  setTitle(title);
  const tools = (
    <a class="button" href={`/play/${variant.id}/${seed}`}>
      {t`Try this deal`}
    </a>
  );
  return <StudyBoard study={study} title={title} exit="/" tools={tools} />;
}

function PasteForm({ text, first }: { text: string; first: Reading }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [{ problem, part }, setReading] = useState(first);
  setTitle(t`Study a game`);
  const open = (game: WrittenGame) => location.assign(localAddress(studyAddress(game)));
  const submit = (event: Event) => {
    event.preventDefault();
    const reading = read(field.current?.value ?? "");
    if (reading.game) open(reading.game);
    else setReading(reading);
  };
  return (
    <div class="page narrow">
      <h1>{t`Study a game`}</h1>
      <p class="lede">
        {t`Paste a game to go through it and try other moves. It does not become one of your games.`}
      </p>
      <form class="panel field" onSubmit={submit}>
        <label for="game-text">{t`The deal and its moves`}</label>
        <textarea
          id="game-text"
          ref={field}
          class="game-text"
          rows={7}
          defaultValue={text}
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          aria-describedby="game-problem"
          onInput={() => setReading({})}
        />
        <p id="game-problem" class="problem" role="alert">
          {problem}
        </p>
        <p class="actions">
          <button type="submit">{t`Open on the study board`}</button>
          {part && part.log.length > 0 && (
            <button type="button" onClick={() => open(part)}>
              {plural(
                { count: part.log.length },
                { one: "Open the move before it", other: "Open the # moves before it" },
              )}
            </button>
          )}
        </p>
      </form>
      <p>{t`A game looks like this:`}</p>
      <pre>{EXAMPLE}</pre>
      <p class="help">
        {t`Columns are lettered from the left. “ce” moves a card from the third column to the fifth, “ce3” moves three cards, “i*” banks a card from the ninth column, and “deal” deals a row.`}
      </p>
    </div>
  );
}
