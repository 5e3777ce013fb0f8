import "../../style/contest.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";

/** A tap that was meant for a card must not press a button that has just appeared over it. */
const STRAY_TAP_MS = 600;

interface Props {
  title: string;
  sentences: string[];
  /** Links and buttons. */
  children?: ComponentChildren;
}

/** Lies over the cards until it is put away, and comes back with a new title.
 * It is not a dialog, which the next tap of a player in a hurry would close unread. */
export function TableMessage({ title, sentences, children }: Props) {
  const [dismissed, setDismissed] = useState<string>();
  const [isNew, setIsNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setIsNew(false), STRAY_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  const heading = useId();
  if (dismissed === title) return null;
  return (
    <section class="table-message panel" aria-labelledby={heading}>
      <div role="alert">
        <h2 id={heading}>{title}</h2>
        <p>{sentences.filter(Boolean).join(" ")}</p>
      </div>
      <div class="actions" inert={isNew}>
        <button type="button" onClick={() => setDismissed(title)}>
          Play on
        </button>
        {children}
      </div>
    </section>
  );
}
