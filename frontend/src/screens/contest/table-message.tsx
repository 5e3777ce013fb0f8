import "../../style/contest.css";
import { t } from "@lingui/core/macro";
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

/**
 * A message over the cards. Once dismissed, it returns only if its title changes. It is not a
 * Dialog, because a hurried player's next tap would close that unread.
 */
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
          {t`Play on`}
        </button>
        {children}
      </div>
    </section>
  );
}
