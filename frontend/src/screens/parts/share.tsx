import { useRef, useState } from "preact/hooks";

/** A field, and a button that copies it. */
export function useCopying<Field extends HTMLInputElement | HTMLTextAreaElement>(label: string) {
  const field = useRef<Field>(null);
  const [copied, setCopied] = useState(false);
  const copy = () => {
    // Selecting it leaves a way to copy where the clipboard is not on offer.
    field.current?.select();
    navigator.clipboard?.writeText(field.current?.value ?? "").then(
      () => setCopied(true),
      () => {},
    );
  };
  const button = (
    <button type="button" onClick={copy} aria-live="polite">
      {copied ? "Copied" : label}
    </button>
  );
  return { field, button };
}

export function ShareLink({ path, label }: { path: string; label: string }) {
  const { field, button } = useCopying<HTMLInputElement>("Copy link");
  return (
    <div class="joined">
      <input ref={field} aria-label={label} value={location.origin + path} readOnly />
      {button}
    </div>
  );
}
