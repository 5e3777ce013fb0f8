import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { chooseLanguage, languageLinks } from "../../browser/language-switch.ts";
import { accountPath } from "../../browser/page.ts";
import { isSealed } from "../../store/game.ts";
import { identity } from "../../store/identity.ts";
import { raceOf, resultsPage } from "../../sync/topics.ts";
import { Dialog } from "../parts/dialog.tsx";
import type { PlayDialogProps } from "./dialogs.tsx";

type Command = [label: string, run: () => void];

export function MenuDialog({ controller, close }: PlayDialogProps) {
  const { id } = controller.session.position.value.variant;
  const { name } = identity.value;
  const pause = () => {
    close();
    controller.pause();
  };
  const game = controller.session.game.value;
  const offersCoach = !isSealed(game) && !game.coached && !controller.session.won.value;
  const commands: Command[] = [
    [t`Settings`, controller.open("settings")],
    [t`This deal`, controller.open("deal")],
    ...(offersCoach ? [[t`Coach me`, controller.open("coach")] satisfies Command] : []),
    [t`Can I still win?`, controller.open("verdict")],
    ...(isSealed(game) ? [] : [[t`Pause`, pause] satisfies Command]),
    [t`Keyboard`, controller.open("keys")],
  ];
  // A phone on its side shows no header, so its links are here too.
  const legal = document.querySelector<HTMLAnchorElement>('.site a[href$="/legal"]');
  const links = [
    [t`Today’s daily`, "/daily"],
    [t`Learn`, "/learn"],
    [t`Race`, "/races"],
    [t`Statistics`, `/stats/${id}`],
    [t`Rules`, `/rules/${id}`],
    [t`Other games`, "/games"],
    [t`Records`, "/records"],
    [t`Privacy`, "/privacy"],
    ...(legal ? [[legal.text, legal.pathname]] : []),
    ...(name
      ? [[t`Your account`, "/accounts/"]]
      : [
          [t`Sign in`, accountPath("login")],
          [t`Sign up`, accountPath("signup")],
        ]),
  ];
  return (
    <Dialog title={t`Menu`} onClose={close}>
      <div class="menu">
        {isSealed(game) && (
          <a href={resultsPage(game)}>
            {raceOf(game.topic) ? t`Standings, or give up` : t`Stop and see your result`}
          </a>
        )}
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
      {!isSealed(game) && <OfflineNote />}
    </Dialog>
  );
}

function OfflineNote() {
  // A worker takes control once it has stored the whole app. Only secure origins have one.
  // It is read once, since a line that came later would move the buttons.
  const [worker] = useState(navigator.serviceWorker?.controller);
  return worker ? <p class="help">{t`You can now play without a connection too.`}</p> : null;
}
