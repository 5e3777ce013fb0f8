import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";

/** Every notice can be dismissed, since it may cover cards. */
export function Notice(props: {
  text: string;
  class?: string;
  children?: ComponentChildren;
  onClose?: () => void;
}) {
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <div class={`notice ${props.class ?? ""}`}>
      <p>{props.text}</p>
      {props.children}
      <button
        type="button"
        class="close"
        aria-label={t`Dismiss`}
        onClick={props.onClose ?? (() => setClosed(true))}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

export const NoticeButton = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <button type="button" onClick={onClick}>
    {label}
  </button>
);
