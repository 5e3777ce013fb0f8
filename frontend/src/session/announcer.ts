import { signal } from "@preact/signals";
import type { Grip } from "../table/types.ts";

const NOTICE_MS = 5000;

/** What the table says: notices for everyone, and announcements for screen readers. */
export class Voice {
  readonly notice = signal<{ text: string; refused?: Grip } | null>(null);
  /** Counted, so that saying the same thing twice is heard twice. */
  readonly spoken = signal({ text: "", count: 0 });
  #timer: ReturnType<typeof setTimeout> | undefined;

  announce(text: string): void {
    this.spoken.value = { text, count: this.spoken.peek().count + 1 };
  }

  /** Stays until the cards change. */
  tell(text: string, spoken = text): void {
    this.hush();
    this.notice.value = { text };
    this.announce(spoken);
  }

  refuse(text: string, refused?: Grip): void {
    this.tell(text);
    this.notice.value = { text, refused };
    this.#timer = setTimeout(() => this.hush(), NOTICE_MS);
  }

  hush(): void {
    clearTimeout(this.#timer);
    this.notice.value = null;
  }
}
