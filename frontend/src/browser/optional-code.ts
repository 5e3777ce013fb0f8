/**
 * Downloads code that the page can do without, and uses it. A download fails offline, and in
 * Firefox when the player leaves the page, so it is tried again when either comes back. It resolves
 * when the first try has ended, either way.
 */
export function whenLoaded<Code>(
  load: () => Promise<Code>,
  use: (code: Code) => void,
): Promise<void> {
  return load().then(use, () => {
    const waiting = new AbortController();
    const retry = () => {
      waiting.abort();
      void whenLoaded(load, use);
    };
    addEventListener("online", retry, waiting);
    addEventListener("pageshow", retry, waiting);
  });
}

/** Delays sending a form until the code that must hear of it has come, or has failed to. */
export function holdFormUntil(form: HTMLFormElement | null, loaded: Promise<void>): void {
  const holding = new AbortController();
  const released = loaded.then(() => holding.abort());
  const hold = (event: Event) => {
    event.preventDefault();
    void released.then(() => form?.requestSubmit());
  };
  form?.addEventListener("submit", hold, holding);
}
