import { t } from "@lingui/core/macro";
import { useRef, useState } from "preact/hooks";
import { BadSeed, parseDeal } from "../../engine/seeds.ts";
import { getVariant, VARIANTS, type Variant } from "../../engine/variants.ts";
import { richText } from "../../locale/rich-text.ts";
import { seedProblemText } from "../../locale/seed-problems.ts";
import { DIFFICULTIES, drawDeal, pooledDeals, refillDealPool } from "../../sync/deal-pool.ts";
import { raceOf, resultsPage } from "../../sync/topics.ts";
import { Dialog } from "../parts/dialog.tsx";
import { useLoaded, useTicking } from "../parts/hooks.ts";
import { linkTo } from "../parts/inline.tsx";
import type { PlayDialogProps } from "./dialogs.tsx";
import { ReviewLink } from "./review-link.tsx";

const RESTOCK_MS = 3000;

export function NewGameDialog({ controller: { session }, start, close }: PlayDialogProps) {
  const game = session.game.value;
  const { seed, log } = game;
  const current = session.position.value.variant;
  const [chosen, setChosen] = useState<Variant>();
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const variant = chosen ?? current;

  function playTyped(event: Event) {
    event.preventDefault();
    const typed = field.current?.value ?? "";
    try {
      // A pasted link names its own game, which wins unless the player has picked another.
      start(parseDeal(typed, typed.includes("/") ? chosen : variant));
    } catch (error) {
      if (!(error instanceof BadSeed)) throw error;
      setProblem(seedProblemText(error.problem));
    }
  }

  return (
    <Dialog title={t`New game`} onClose={close}>
      {seed === null && !session.won.value && (
        <p class="note">
          {richText(
            raceOf(game.topic)
              ? t`The clock of <a>your race</a> keeps running while you play something else.`
              : t`The clock of <a>your daily</a> keeps running while you play something else.`,
            { a: linkTo(resultsPage(game)) },
          )}
        </p>
      )}
      <div class="joined">
        <select
          aria-label={t({ message: "Game", context: "which variant" })}
          value={variant.id}
          onChange={(event) => setChosen(getVariant(event.currentTarget.value))}
        >
          {VARIANTS.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <button
          type="button"
          class="primary"
          autofocus
          onClick={() => start(drawDeal(variant, null))}
        >
          {t`Random deal`}
        </button>
      </div>
      <Winnable variant={variant} start={start} />
      <form class="field" onSubmit={playTyped}>
        <label for="seed">{t`Or a deal number, or a link to a deal`}</label>
        <div class="joined">
          <input
            id="seed"
            ref={field}
            placeholder="617"
            autocomplete="off"
            autocapitalize="off"
            aria-invalid={problem !== ""}
            aria-describedby="seed-problem"
            onInput={() => setProblem("")}
          />
          <button type="submit">{t`Deal it`}</button>
        </div>
        <p id="seed-problem" class="problem" role="alert">
          {problem}
        </p>
      </form>
      {log.length > 0 && (
        <div class="actions apart">
          {seed !== null && (
            <button type="button" onClick={() => start({ variant: current, seed })}>
              {t`Restart this deal`}
            </button>
          )}
          {seed !== null && <ReviewLink game={game} />}
          <span class="help">
            {richText(t`This game stays in your <a>history</a>.`, {
              a: linkTo(`/stats/${current.id}`),
            })}
          </span>
        </div>
      )}
    </Dialog>
  );
}

function Winnable({ variant, start }: { variant: Variant; start: PlayDialogProps["start"] }) {
  const lacks = DIFFICULTIES.filter((difficulty) => pooledDeals(variant, difficulty).length === 0);
  const round = useTicking(() => Math.floor(performance.now() / RESTOCK_MS), []);
  const { error } = useLoaded(() => refillDealPool(variant), [variant, lacks.length && round]);
  return (
    <fieldset class="choice difficulties">
      <legend>{t`Or a deal that is proved to be winnable`}</legend>
      {DIFFICULTIES.map((difficulty) => (
        <button
          key={difficulty}
          type="button"
          disabled={lacks.includes(difficulty)}
          onClick={() => start(drawDeal(variant, difficulty))}
        >
          {{ easy: t`easy`, medium: t`medium`, hard: t`hard` }[difficulty]}
        </button>
      ))}
      {lacks.length > 0 && (
        <p class="help">
          {error
            ? t`More will come once you are back online.`
            : t`More are being prepared. Please wait a moment.`}
        </p>
      )}
    </fieldset>
  );
}
