import { signal } from "@preact/signals";
import type { CardSelection } from "../table/types.ts";

const NOTICE_MS = 5000;

/** Messages to the player: visible notices, and announcements for screen readers. */
export class Announcer {
  readonly notice = signal<{ text: string; isAdvice?: true; refused?: CardSelection } | null>(null);
  /** `count` changes each time, so that a screen reader repeats an identical message. */
  readonly announcement = signal({ text: "", count: 0 });
  #timer: ReturnType<typeof setTimeout> | undefined;

  announce(text: string): void {
    this.announcement.value = { text, count: this.announcement.peek().count + 1 };
  }

  /** Shows a notice until the position changes, and announces `announcement`. */
  showNotice(text: string, announcement = text): void {
    this.clearNotice();
    this.notice.value = { text, isAdvice: true };
    this.announce(announcement);
  }

  refuse(text: string, refused?: CardSelection): void {
    this.showNotice(text);
    this.notice.value = { text, refused };
    this.#timer = setTimeout(() => this.clearNotice(), NOTICE_MS);
  }

  clearNotice(): void {
    clearTimeout(this.#timer);
    this.notice.value = null;
  }
}
