import { t } from "@lingui/core/macro";
import { render } from "preact";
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

/** For a link's field on a page that the server drew. */
export function addCopyButton(parent: Element): void {
  function CopyButton() {
    const { field, button } = useCopying<HTMLInputElement>(t`Copy link`);
    field.current = parent.querySelector("input");
    return button;
  }
  const place = parent.appendChild(document.createElement("span"));
  place.style.display = "contents";
  render(<CopyButton />, place);
}
