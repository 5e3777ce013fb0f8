import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ActionButton, ActionProblem, useAction } from "./action-button.tsx";
import { Dialog } from "./dialog.tsx";

interface Props {
  label: string;
  question: string;
  /** What will happen. */
  children: ComponentChildren;
  no: string;
  yes: string;
  needsConnection: string;
  work: () => Promise<unknown>;
}

/** A button for something that cannot be taken back, which asks first. */
export function ConfirmedAction(props: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {props.label}
      </button>
      {asking && <Question {...props} close={() => setAsking(false)} />}
    </>
  );
}

function Question(props: Props & { close: () => void }) {
  const action = useAction(props.needsConnection);
  return (
    <Dialog title={props.question} onClose={props.close}>
      <p>{props.children}</p>
      <div class="actions">
        <button type="button" onClick={props.close}>
          {props.no}
        </button>
        <ActionButton action={action} work={props.work} class="primary">
          {props.yes}
        </ActionButton>
        <ActionProblem action={action} />
      </div>
    </Dialog>
  );
}
