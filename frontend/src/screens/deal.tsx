import { t } from "@lingui/core/macro";
import { setTitle } from "../browser/page.ts";
import type { Deal } from "../engine/deal.ts";
import { Leaderboard } from "./parts/leaderboard.tsx";
import { ShareLink } from "./parts/share-link.tsx";

export function DealScreen({ deal: { variant, seed } }: { deal: Deal }) {
  const path = `/play/${variant.id}/${seed}`;
  setTitle(`${variant.name} ${seed}`);
  return (
    <div class="page">
      <h1>
        {variant.name} <span class="seed">{t`#${seed}`}</span>
      </h1>
      <p class="lede">
        {t`Each account’s best game on this deal: most cards banked, then fewest moves. Anyone may study the deal and try again.`}
      </p>
      <div class="actions">
        <a class="button primary" href={path}>
          {t`Play this deal`}
        </a>
        <ShareLink path={path} label={t`Link to this deal`} />
      </div>
      <Leaderboard leaderboardId={{ variant: variant.id, seed }} />
    </div>
  );
}
