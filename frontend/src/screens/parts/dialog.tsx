import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack, followLinkInPlace } from "../../browser/back-button.ts";
import { Icon } from "./icon.tsx";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  class?: string;
}

/** A modal dialog, closed by its button, Escape, Back, or a tap outside it. */
export function Dialog({ title, onClose, children, class: kind }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;
  useLayoutEffect(
    () => show(dialog.current as HTMLDialogElement, () => latestOnClose.current()),
    [],
  );
  return (
    <dialog ref={dialog} class={kind} aria-labelledby={heading}>
      <div class="sheet">
        <h2 id={heading}>{title}</h2>
        {children}
        <button type="button" class="close" aria-label={t`Close`} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
    </dialog>
  );
}

function show(dialog: HTMLDialogElement, close: () => void): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;
  let pressedOutside = false;

  function isOutside({ target, clientX: x, clientY: y }: MouseEvent): boolean {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }

  function press(event: PointerEvent): void {
    pressedOutside = isOutside(event);
  }

  // Closing on the press itself would let the click that follows it through to the page.
  function click(event: MouseEvent): void {
    if (pressedOutside && isOutside(event)) close();
    else followLinkInPlace(event);
  }

  dialog.addEventListener("pointerdown", press, { signal });
  dialog.addEventListener("click", click, { signal });
  dialog.addEventListener("cancel", close, { signal });
  // Some browsers skip "cancel" for a dialog that opened with no tap or key.
  dialog.addEventListener("close", close, { signal });
  dialog.showModal();
  const forgetBack = closeOnBack(close);
  return () => {
    listeners.abort();
    forgetBack();
    // close() restores the previous focus; removing the element would not.
    dialog.close();
  };
}
