import { t } from "@lingui/core/macro";
import type { StoredGame } from "../../store/game.ts";

export const ReviewLink = ({ game }: { game: Pick<StoredGame, "id"> }) => (
  <a class="button review" href={`/review/${game.id}`}>
    {t`Review`}
  </a>
);
