import { t } from "@lingui/core/macro";
import { accountPath } from "../../browser/page.ts";
import type { Deal } from "../../engine/seeds.ts";
import { richText } from "../../locale/rich-text.ts";
import { identity } from "../../store/identity.ts";
import { settings } from "../../store/settings.ts";
import { raceOf, resultsPage } from "../../sync/leaderboards.ts";
import { Dialog } from "../parts/dialog.tsx";
import { localMoment } from "../parts/format.ts";
import { gameName } from "../parts/game-name.ts";
import { lazy } from "../parts/lazy.tsx";
import { ShareLink } from "../parts/share-link.tsx";
import { keyHelp } from "./key-help.ts";
import { NewGameDialog } from "./new-game-dialog.tsx";
import type { PlayController } from "./play-controller.ts";
import { ReviewLink } from "./review-link.tsx";
import { SolverDialog } from "./solver-dialog.tsx";

const SettingsDialog = lazy(async () => (await import("./settings-dialog.tsx")).SettingsDialog);
const DisplayDialog = lazy(async () => (await import("./settings-dialog.tsx")).DisplayDialog);
const WinDialog = lazy(async () => (await import("./win-dialog.tsx")).WinDialog);
const WatchLinkControls = lazy(async () => (await import("./watch-link.tsx")).WatchLinkControls);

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
    deal: AboutDeal,
    menu: Menu,
    settings: SettingsDialog,
    display: DisplayDialog,
    keys: Keys,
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

function AboutDeal({ controller: { session }, start, close }: PlayDialogProps) {
  const game = session.game.value;
  const { variant } = session.position.value;
  const { seed, sealedUntil } = game;
  return (
    <Dialog title={gameName(game)} onClose={close}>
      {seed === null ? (
        <p>{t`The cards of this deal are secret. Its number is published on ${{ moment: localMoment(sealedUntil as string) }}.`}</p>
      ) : (
        <>
          <p>
            {richText(t`Deal number <b>${seed}</b> gives everyone the same cards, every time.`, {
              b: (text) => <b class="seed">{text}</b>,
            })}
          </p>
          <ShareLink path={`/play/${variant.id}/${seed}`} label={t`Link to this deal`} />
        </>
      )}
      <p class="actions">
        <a class="button" href={resultsPage(game)}>
          {raceOf(game.topic) ? t`Standings` : t`Leaderboard`}
        </a>
        {seed !== null && (
          <button type="button" onClick={() => start({ variant, seed })}>
            {t`Play again`}
          </button>
        )}
        {seed !== null && game.log.length > 0 && <ReviewLink game={game} />}
      </p>
      {seed !== null && <WatchLinkControls game={game} />}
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
  const links = [
    [t`Today’s daily`, "/daily"],
    [t`Race`, "/races"],
    [t`Statistics`, `/stats/${id}`],
    [t`Rules`, `/rules/${id}`],
    [t`Other games`, "/games"],
    [t`Records`, "/records"],
    [t`Privacy`, "/privacy"],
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

const Keys = ({ controller: { session }, close }: PlayDialogProps) => (
  <Dialog title={t`Keyboard`} onClose={close}>
    <dl class="keys">
      {keyHelp(session.position.value.variant.columns, settings.value.shortcuts).map(
        ([keys, does]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key} translate={false}>
                  {key}
                </kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ),
      )}
    </dl>
    <p class="help">
      {t`With a screen reader, each pile is a button that reads out its cards.`}{" "}
      {settings.value.shortcuts
        ? t`Letters and digits work in focus or forms mode.`
        : t`Letter and digit shortcuts are turned off in Settings.`}
    </p>
  </Dialog>
);
