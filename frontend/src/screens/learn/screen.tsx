import { t } from "@lingui/core/macro";
import { setTitle } from "../../browser/page.ts";
import { totalText } from "../journey/screen.tsx";
import { useStars } from "../journey/use-stars.ts";
import { isDone, lessons } from "./lessons.ts";
import { LinkCard } from "./link-card.tsx";

export function LearnScreen() {
  const stars = useStars();
  setTitle(t`Learn`);
  return (
    <div class="page">
      <h1>{t`Learn`}</h1>
      <ul class="link-cards">
        <LinkCard href="/learn/guide" title={t`Your first game`}>
          {t`New here? A guide shows you the rules on an easy deal, in two minutes.`}
        </LinkCard>
        <LinkCard href="/journey" title={t`The journey`}>
          {stars?.some(Boolean) ? totalText(stars) : t`One hundred deals, from easy to hard.`}
        </LinkCard>
        <LinkCard href="/puzzles" title={t`Puzzles`}>
          {t`Find the right few moves, in a minute or two.`}
        </LinkCard>
      </ul>
      <h2>{t`Five short lessons in strategy`}</h2>
      <ol class="link-cards">
        {lessons().map(({ id, title }, index) => (
          <LinkCard key={id} href={`/lessons/${index + 1}`} title={`${index + 1}. ${title}`}>
            {isDone(id) ? t`Done ✓` : t`Three positions to solve.`}
          </LinkCard>
        ))}
      </ol>
      <h2>{t`To read`}</h2>
      <ul class="link-cards">
        <LinkCard href="/rules" title={t`Rules`}>
          {t`All the rules, with pictures.`}
        </LinkCard>
        <LinkCard href="/games" title={t`Other games`}>
          {t`Four more games of the same family.`}
        </LinkCard>
      </ul>
    </div>
  );
}
