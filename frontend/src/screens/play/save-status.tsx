import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { Session } from "../../session/session.ts";
import { type SaveState, saveState } from "../../sync/save-state.ts";
import { Icon } from "../parts/icon.tsx";

const labels = (): Record<SaveState, string> => ({
  unplayed: t`Nothing to save yet`,
  saving: t`Saving`,
  saved: t`Saved on the server`,
  offline: t`Saved on the server, which cannot be reached now`,
  waiting: t`Kept on this device, to upload later`,
  refused: t`Kept on this device only`,
  unsaved: t`Not saved yet, here or on the server`,
});

export function SaveStatus({ session }: { session: Session }) {
  const state = useComputed(() => saveState(session.game.value)).value;
  const isWell = ["unplayed", "saving", "saved"].includes(state);
  const label = labels()[state];
  return (
    <span
      class="sync"
      data-state={isWell ? state : "waiting"}
      role="img"
      aria-label={label}
      title={label}
    >
      <Icon name={isWell ? "saved" : "waiting"} />
    </span>
  );
}
