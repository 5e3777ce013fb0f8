import { signal } from "@preact/signals";
import type { CardSelection } from "../table/types.ts";

const NOTICE_MS = 5000;

interface Notice {
  text: string;
  isAdvice?: true;
  refused?: CardSelection;
}

/** Messages to the player: visible notices, and announcements for screen readers. */
export class Announcer {
  readonly notice = signal<Notice | null>(null);
  /** `count` changes each time, so that a screen reader repeats an identical message. */
  readonly announcement = signal({ text: "", count: 0 });
  #timer: ReturnType<typeof setTimeout> | undefined;
  #advice: Notice | null = null;

  announce(text: string): void {
    this.announcement.value = { text, count: this.announcement.peek().count + 1 };
  }

  /** Shows a notice until the position changes, and announces `announcement`. */
  showNotice(text: string, announcement = text): void {
    this.#advise({ text, isAdvice: true });
    this.announce(announcement);
  }

  /** Any advice that it covers comes back afterwards, since its move is still lit. */
  refuse(text: string, refused?: CardSelection): void {
    clearTimeout(this.#timer);
    this.announce(text);
    this.notice.value = { text, refused };
    this.#timer = setTimeout(() => this.#advise(this.#advice), NOTICE_MS);
  }

  clearNotice(): void {
    this.#advise(null);
  }

  #advise(advice: Notice | null): void {
    clearTimeout(this.#timer);
    this.notice.value = this.#advice = advice;
  }
}
