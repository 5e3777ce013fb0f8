/**
 * Downloads code that the page can do without, and uses it. A download fails offline, and in
 * Firefox when the player leaves the page, so it is tried again when either comes back.
 */
export function whenLoaded<Code>(load: () => Promise<Code>, use: (code: Code) => void): void {
  load().then(use, () => {
    const waiting = new AbortController();
    const retry = () => {
      waiting.abort();
      whenLoaded(load, use);
    };
    addEventListener("online", retry, waiting);
    addEventListener("pageshow", retry, waiting);
  });
}
