import { t } from "@lingui/core/macro";
import type { Deal } from "../../engine/deal.ts";
import { Dialog } from "../parts/dialog.tsx";
import { lazyDialog } from "../parts/lazy.tsx";
import type { PlayController } from "./play-controller.ts";

const NewGameDialog = lazyDialog(async () => (await import("./new-game-dialog.tsx")).NewGameDialog);
const SettingsDialog = lazyDialog(
  async () => (await import("./settings-dialog.tsx")).SettingsDialog,
);
const DisplayDialog = lazyDialog(async () => (await import("./settings-dialog.tsx")).DisplayDialog);
const MenuDialog = lazyDialog(async () => (await import("./menu-dialog.tsx")).MenuDialog);
const WinDialog = lazyDialog(async () => (await import("./win-dialog.tsx")).WinDialog);
const DealDialog = lazyDialog(async () => (await import("./deal-dialog.tsx")).DealDialog);
const KeysDialog = lazyDialog(async () => (await import("./keys-dialog.tsx")).KeysDialog);
const SolverDialog = lazyDialog(async () => (await import("./solver-dialog.tsx")).SolverDialog);
const CoachDialog = lazyDialog(async () => (await import("./coach-dialog.tsx")).CoachDialog);

export interface PlayDialogProps {
  controller: PlayController;
  start: (deal: Deal) => void;
  close: () => void;
}

export function PlayDialogs({ controller, start }: Omit<PlayDialogProps, "close">) {
  if (controller.input.askingToDeal.value) return <AskToDeal controller={controller} />;
  const openDialog = controller.openDialog.value;
  if (!openDialog) return null;
  const OpenDialog = {
    new: NewGameDialog,
    deal: DealDialog,
    menu: MenuDialog,
    settings: SettingsDialog,
    display: DisplayDialog,
    keys: KeysDialog,
    verdict: SolverDialog,
    coach: CoachDialog,
    win: WinDialog,
  }[openDialog];
  return <OpenDialog controller={controller} start={start} close={controller.open(null)} />;
}

function AskToDeal({ controller: { input } }: { controller: PlayController }) {
  const keepLooking = () => {
    input.askingToDeal.value = false;
  };
  return (
    <Dialog title={t`Deal a row now?`} onClose={keepLooking}>
      <p>{t`There are still useful moves on the table.`}</p>
      <p class="actions">
        <button type="button" class="primary" onClick={keepLooking}>
          {t`Keep looking`}
        </button>
        <button type="button" onClick={() => input.deal(true)}>
          {t`Deal anyway`}
        </button>
      </p>
    </Dialog>
  );
}
