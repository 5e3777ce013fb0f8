import { signal } from "@preact/signals";
import { fetchMe } from "./http.ts";

type Transfers = typeof import("./transfers.ts");

/** The server answered and yet the download failed, which only a reload is sure to mend. */
export const transfersAreMissing = signal(false);

let transfers: Transfers | undefined;

export async function loadTransfers(): Promise<Transfers> {
  if (transfers) return transfers;
  // Chromium remembers a failed download until a reload, so do not try it without a connection.
  if (!navigator.serviceWorker?.controller) await fetchMe();
  try {
    transfers = await import("./transfers.ts");
    return transfers;
  } finally {
    transfersAreMissing.value = !transfers;
  }
}
