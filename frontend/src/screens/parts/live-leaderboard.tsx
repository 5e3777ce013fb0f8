// In a crowd the server sends everybody one first page, and each viewer asks for the rest by hand.

import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import type { Schemas } from "../../sync/api.ts";
import type { Message } from "../../sync/socket.ts";
import { type Live, useLive, useSockets } from "./use-live.ts";

type Page = Schemas["Leaderboard"];

/** `firstPage` is set while it is newer than the fetched value. */
export function useLiveWithLeaderboard<T>(
  address: string | null,
  load: () => Promise<T>,
  inputs: unknown[],
): Live<T> & { firstPage?: Page } {
  const [changes, setChanges] = useState(0);
  const [firstPage, setFirstPage] = useState<Page>();
  const hear = (message?: Message & { crowded?: boolean; first_page?: Page }) => {
    if (message?.first_page) setFirstPage(message.first_page);
    else if (!message?.crowded) setChanges((count) => count + 1);
  };
  useSockets(address ? [`/ws${address}/leaderboard?shared`] : [], hear);
  const live = useLive(() => {
    setFirstPage(undefined);
    return load();
  }, [...inputs, changes]);
  return { ...live, firstPage };
}

export const UpdateNote = ({ refresh }: { refresh: () => void }) => (
  <p class="note actions">
    <span>{t`Many people are watching, so only the top 50 update by themselves.`}</span>
    <button type="button" onClick={refresh}>
      {t`Update the rest`}
    </button>
  </p>
);
