import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { formatNumber } from "../../locale/formats.ts";

/** The device's own form of the page's language, if it has one, so that "en-US" gets "2 PM". */
const regionalLocale = () =>
  navigator.languages.find((tag) => tag.startsWith(`${i18n.locale}-`)) ?? i18n.locales;

/** A weekday and time, in the device's time zone. */
export const localMoment = (moment: string): string =>
  new Date(moment).toLocaleString(regionalLocale(), {
    weekday: "long",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

export const percent = (share: number): string => formatNumber(share, { style: "percent" });

/** A chance is never rounded to a certainty. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.005) return t`under ${{ share: percent(0.01) }}`;
  if (chance < 1 && chance >= 0.995) return t`over ${{ share: percent(0.99) }}`;
  return percent(Math.max(0, Math.min(1, chance)));
}

/** For a moment that may be a week or more away, so that its weekday would not do. */
export const localDateAndTime = (moment: string): string =>
  new Date(moment).toLocaleString(regionalLocale(), { dateStyle: "long", timeStyle: "short" });
