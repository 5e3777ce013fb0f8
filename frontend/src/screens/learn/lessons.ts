// The five lessons. benchmarks/choose_lessons.py chose their positions, with the coach.

import { t } from "@lingui/core/macro";
import { persistedSignal } from "../../store/persisted-signal.ts";
import positions from "./lessons.json" with { type: "json" };

export type LessonId = keyof typeof positions;
export type LessonPosition = (typeof positions)[LessonId][number];

export interface Lesson {
  readonly id: LessonId;
  readonly title: string;
  readonly advice: string;
  readonly task: string;
  /** Said of a legal move that is not the one asked for. */
  readonly nudge: string;
}

export const positionsOf = ({ id }: Lesson): LessonPosition[] => positions[id];

const done = persistedSignal<Partial<Record<LessonId, boolean>>>("lessons", {});

export const isDone = (id: LessonId): boolean => done.value[id] === true;

export function markDone(id: LessonId): void {
  done.value = { ...done.value, [id]: true };
}

export const lessons = (): Lesson[] => [
  {
    id: "turn",
    title: t`Turn cards before you deal`,
    advice: t`A new row buries the face-down cards deeper, so turn up all that you can first.`,
    task: t`Move a card or a run to another column, so that a face-down card turns up.`,
    nudge: t`Look for a card that lies on a face-down card, and fits on another column.`,
  },
  {
    id: "bank",
    title: t`Bank aces and twos early`,
    advice: t`An ace or a two that is covered holds up its whole foundation.`,
    task: t`Move an ace or a two to its foundation.`,
    nudge: t`Look at the last card of each column. Which ace or two is a foundation ready for?`,
  },
  {
    id: "join",
    title: t`Build runs`,
    advice: t`A card that does not fit blocks all the cards under it. Move it away before you deal.`,
    task: t`Move a card or a run that is out of order to where it fits.`,
    nudge: t`Look for a card that lies on a face-up card out of order, and fits on another column.`,
  },
  {
    id: "king",
    title: t`Make room for a king`,
    advice: t`A king can move only to an empty column. Until then, it blocks all the cards under it.`,
    task: t`Empty a column, and then move a king there.`,
    nudge: t`Look for a column whose cards can all move onto another column at once.`,
  },
  {
    id: "deepest",
    title: t`Uncover the deepest column first`,
    advice: t`A column with many face-down cards takes longest to clear, so start on it early.`,
    task: t`Two cards fit on the same place. Move the one that covers more face-down cards.`,
    nudge: t`Find the two cards that fit on one place, and count the face-down cards under each.`,
  },
];
