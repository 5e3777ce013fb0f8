import { t } from "@lingui/core/macro";
import { chooseLanguage, languageLinks } from "../../browser/language-switch.ts";
import { accountPath } from "../../browser/page.ts";
import type { Deal } from "../../engine/seeds.ts";
import { identity } from "../../store/identity.ts";
import { Dialog } from "../parts/dialog.tsx";
import { lazyDialog } from "../parts/lazy.tsx";
import { NewGameDialog } from "./new-game-dialog.tsx";
import type { PlayController } from "./play-controller.ts";

const SettingsDialog = lazyDialog(
  async () => (await import("./settings-dialog.tsx")).SettingsDialog,
);
const DisplayDialog = lazyDialog(async () => (await import("./settings-dialog.tsx")).DisplayDialog);
const WinDialog = lazyDialog(async () => (await import("./win-dialog.tsx")).WinDialog);
const DealDialog = lazyDialog(async () => (await import("./deal-dialog.tsx")).DealDialog);
const KeysDialog = lazyDialog(async () => (await import("./keys-dialog.tsx")).KeysDialog);
const SolverDialog = lazyDialog(async () => (await import("./solver-dialog.tsx")).SolverDialog);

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
    menu: Menu,
    settings: SettingsDialog,
    display: DisplayDialog,
    keys: KeysDialog,
    verdict: SolverDialog,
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

function Menu({ controller, close }: PlayDialogProps) {
  const { id } = controller.session.position.value.variant;
  const { name } = identity.value;
  const pause = () => {
    close();
    controller.pause();
  };
  const commands: [label: string, run: () => void][] = [
    [t`Settings`, controller.open("settings")],
    [t`This deal`, controller.open("deal")],
    [t`Can I still win?`, controller.open("verdict")],
    [t`Pause`, pause],
    [t`Keyboard`, controller.open("keys")],
  ];
  // A phone on its side shows no header, so its links are here too.
  const legal = document.querySelector<HTMLAnchorElement>('.site a[href$="/legal"]');
  const links = [
    [t`Today’s daily`, "/daily"],
    [t`Race`, "/races"],
    [t`Statistics`, `/stats/${id}`],
    [t`Rules`, `/rules/${id}`],
    [t`Other games`, "/games"],
    [t`Records`, "/records"],
    [t`Privacy`, "/privacy"],
    ...(legal ? [[legal.text, legal.pathname]] : []),
    [name ? t`Your account` : t`Sign in`, name ? "/accounts/" : accountPath("login")],
  ];
  return (
    <Dialog title={t`Menu`} onClose={close}>
      <div class="menu">
        {commands.map(([label, run]) => (
          <button key={label} type="button" onClick={run}>
            {label}
          </button>
        ))}
        {languageLinks().map(({ lang, text }) => (
          <button
            key={lang}
            type="button"
            lang={lang}
            translate={false}
            onClick={() => chooseLanguage(lang)}
          >
            {text}
          </button>
        ))}
      </div>
      <div class="menu">
        {links.map(([label, href]) => (
          <a key={label} href={href}>
            {label}
          </a>
        ))}
      </div>
    </Dialog>
  );
}
