import { useRef, useState } from "preact/hooks";

export function ShareLink({ path, label }: { path: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const link = location.origin + path;
  const copy = () => {
    // Selecting it leaves a way to copy where the clipboard is not on offer.
    field.current?.select();
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => {},
    );
  };
  return (
    <div class="joined">
      <input ref={field} aria-label={label} value={link} readOnly />
      <button type="button" onClick={copy} aria-live="polite">
        {copied ? "Copied" : "Copy link"}
      </button>
    </div>
  );
}
