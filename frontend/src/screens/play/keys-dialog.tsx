import { t } from "@lingui/core/macro";
import { settings } from "../../store/settings.ts";
import { Dialog } from "../parts/dialog.tsx";
import type { PlayDialogProps } from "./dialogs.tsx";
import { keyHelp } from "./key-help.ts";

export const KeysDialog = ({ controller: { session }, close }: PlayDialogProps) => (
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
