import { frozen } from "./page-visibility.ts";

/** Hears what the site's other tabs post under this name, and gives the function that posts. */
export function tabChannel<T>(name: string, hear: (message: T) => void): (message: T) => void {
  let channel: BroadcastChannel | undefined;
  frozen.subscribe((isFrozen) => {
    // A message on an open channel would evict the page from the back-forward cache.
    channel?.close();
    channel = undefined;
    try {
      if (!isFrozen) channel = new BroadcastChannel(name);
    } catch {
      // Firefox refuses where site data is blocked, and then tabs share nothing.
    }
    if (channel) channel.onmessage = ({ data }) => hear(data);
  });
  return (message) => channel?.postMessage(message);
}
