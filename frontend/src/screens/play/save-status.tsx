import { useComputed } from "@preact/signals";
import type { Session } from "../../session/session.ts";
import { type SaveState, saveState } from "../../sync/save-state.ts";
import { Icon } from "../parts/icon.tsx";

const LABELS: Record<SaveState, string> = {
  unplayed: "Nothing to save yet",
  saving: "Saving",
  saved: "Saved on the server",
  offline: "Saved on the server, which cannot be reached now",
  waiting: "Kept on this device, to upload later",
  refused: "Kept on this device only",
  unsaved: "Not saved yet, here or on the server",
};

export function SaveStatus({ session }: { session: Session }) {
  const state = useComputed(() => saveState(session.game.value)).value;
  const isWell = ["unplayed", "saving", "saved"].includes(state);
  const label = LABELS[state];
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
