import "../../style/learn.css";
import { plural, t } from "@lingui/core/macro";
import { type Level, PAR_MARGIN } from "../../stats/stars.ts";

export const starsText = (count: number): string =>
  count === 0 ? t`no stars yet` : plural(count, { one: "# star", other: "# stars" });

/** Outlines for those not earned, so that colour is not needed. */
export const Stars = ({ count }: { count: number }) => (
  <span class="stars" role="img" aria-label={starsText(count)}>
    {[1, 2, 3].map((star) => (
      <svg key={star} viewBox="0 0 24 24" data-earned={star <= count} aria-hidden="true">
        <path d="m12 2.5 2.9 6.2 6.6.9-4.8 4.7 1.2 6.7L12 17.8 6.1 21l1.2-6.7L2.5 9.6l6.6-.9Z" />
      </svg>
    ))}
  </span>
);

/** What the next star takes. */
export function nextStarText(stars: number, { par }: Level): string {
  if (stars === 0) return t`A win earns a star, unless the coach or the solver helped.`;
  if (stars === 1) return t`For two stars, win without undo or hint.`;
  if (stars === 3) return t`You have all three stars.`;
  return t`For three stars, win without undo or hint in at most ${{ moves: par + PAR_MARGIN }} moves.`;
}

export const playPath = ({ seed }: Level): string => `/play/irmgard/${seed}`;
