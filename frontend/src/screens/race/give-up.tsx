import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { giveUpRace } from "../../sync/races.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { Dialog } from "../parts/dialog.tsx";

interface Props {
  race: string;
  refresh: () => void;
}

export function GiveUp(props: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {t`Give up`}
      </button>
      {asking && <Question {...props} close={() => setAsking(false)} />}
    </>
  );
}

function Question({ race, refresh, close }: Props & { close: () => void }) {
  const action = useAction(t`Giving up needs a connection. Try again when you are back online.`);
  return (
    <Dialog title={t`Give up the race?`} onClose={close}>
      <p>{t`The cards that you have banked still count, but later moves do not.`}</p>
      <div class="actions">
        <button type="button" onClick={close}>
          {t`Keep racing`}
        </button>
        <ActionButton
          action={action}
          work={() => giveUpRace(race).finally(refresh)}
          class="primary"
        >
          {t`Yes, give up`}
        </ActionButton>
        <ActionProblem action={action} />
      </div>
    </Dialog>
  );
}
