// Components whose code is downloaded on first use. A failed download is tried again when the
// server is back. Chromium remembers the failure until the page is reloaded, so that is offered.

import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { reachable } from "../../sync/loop.ts";
import { Dialog } from "./dialog.tsx";
import { useLoaded } from "./hooks.ts";

type Load<Props> = () => Promise<FunctionComponent<Props>>;

/** How many components on the screen could not be downloaded. */
export const missingParts = signal(0);

function Missing() {
  useEffect(() => {
    missingParts.value++;
    return () => void missingParts.value--;
  }, []);
  return null;
}

/** It renders nothing until its code has come. */
export function lazy<Props extends object>(
  load: Load<Props>,
  Failed: FunctionComponent<Props> = Missing,
) {
  let Component: FunctionComponent<Props> | undefined;
  return (props: Props) => {
    const { error } = useLoaded(async () => {
      Component ??= await load();
    }, [reachable.value]);
    if (Component) return <Component {...props} />;
    return error === undefined ? null : <Failed {...props} />;
  };
}

const FailedDialog = ({ close }: { close: () => void }) => (
  <Dialog title={t`This could not be loaded`} onClose={close}>
    <p>{t`When you have a connection, reload the page. Your game will carry on.`}</p>
    {reachable.value && (
      <p class="actions">
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t`Reload`}
        </button>
      </p>
    )}
  </Dialog>
);

export const lazyDialog = <Props extends { close: () => void }>(load: Load<Props>) =>
  lazy(load, FailedDialog);
