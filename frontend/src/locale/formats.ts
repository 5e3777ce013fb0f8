// Numbers, dates and lists, written as the page's language writes them.

import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";

export const formatNumber = (number: number, style?: Intl.NumberFormatOptions): string =>
  number.toLocaleString(i18n.locales, style);

export const formatDate = (moment: string, style: Intl.DateTimeFormatOptions): string =>
  new Date(moment).toLocaleString(i18n.locales, style);

/** "1 and 9", or as a disjunction, "1 or 9". */
export const formatList = (items: string[], type?: Intl.ListFormatType): string =>
  new Intl.ListFormat(i18n.locales, { type }).format(items);

/** A daily's date. It is formatted in UTC, so that it is the same in every time zone. */
export const dayName = (day: string, style: Intl.DateTimeFormatOptions = { dateStyle: "full" }) =>
  formatDate(day, { ...style, timeZone: "UTC" });

/** French puts a space before the colon. */
export const labelled = (label: string, text: string): string => t`${label}: ${text}`;
