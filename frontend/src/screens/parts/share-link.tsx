import { t } from "@lingui/core/macro";
import { useRef, useState } from "preact/hooks";
import { localAddress } from "../../browser/app-routes.ts";

/** Returns a ref for a text field, and a button that copies the field's value. */
export function useCopying<Field extends HTMLInputElement | HTMLTextAreaElement>(label: string) {
  const field = useRef<Field>(null);
  const [feedback, setFeedback] = useState("");
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(field.current?.value ?? "");
      setFeedback(t`Copied`);
    } catch {
      // Plain HTTP has no clipboard, and a browser may refuse it.
      setFeedback(t`Selected: copy it`);
    }
  };
  const button = (
    <button type="button" onClick={copy} aria-live="polite">
      {feedback || label}
    </button>
  );
  return { field, button };
}

export function ShareLink({ path, label }: { path: string; label: string }) {
  const { field, button } = useCopying<HTMLInputElement>(t`Copy link`);
  return (
    <div class="joined">
      <input ref={field} aria-label={label} value={location.origin + localAddress(path)} readOnly />
      {button}
    </div>
  );
}
