// Applies the display settings to <html>, at once and whenever they change. This is a classic
// script that blocks the page, because a module may run after the first paint. It cannot import code.

import type { Settings } from "./store/settings.ts";
import accessibilityStyles from "./style/accessibility.css?url";

/** How long an animation takes, as a multiple of its normal time. */
const PACES: Record<string, number> = { off: 0, fast: 0.5, normal: 1, slow: 2.2 };
/** From this size, in pixels, the layout has to make room for the text. */
const LARGE_TEXT = 19;

const root = document.documentElement;
const [reducedMotion, moreContrast, forcedColours] = [
  "prefers-reduced-motion",
  "prefers-contrast: more",
  "forced-colors",
].map((query) => {
  const media = matchMedia(`(${query})`);
  media.addEventListener("change", apply);
  return media;
});
let settings: Partial<Settings> = {};
let hasStyles = false;

function apply(): void {
  const { theme, felt, back, fourColour, leftHanded, contrast, textSize, animation } = settings;
  // A browser whose own font is larger keeps it.
  root.style.fontSize = Number(textSize) > 100 ? `max(100%, ${Number(textSize) * 0.16}px)` : "";
  root.style.setProperty("--pace", `${PACES[animation ?? ""] ?? (reducedMotion.matches ? 0 : 1)}`);
  const largeText = Number.parseFloat(getComputedStyle(root).fontSize) >= LARGE_TEXT;
  const highContrast =
    contrast === "high" || forcedColours.matches || (contrast !== "normal" && moreContrast.matches);
  Object.assign(root.dataset, {
    theme,
    felt,
    back,
    fourColour,
    leftHanded,
    largeText,
    highContrast,
  });
  if (hasStyles || !(largeText || highContrast)) return;
  hasStyles = true;
  const link = `<link rel="stylesheet" href="${accessibilityStyles}">`;
  // Only a link that the parser reads holds back the first paint in every browser.
  if (document.currentScript) document.write(link);
  else document.head.insertAdjacentHTML("beforeend", link);
}

try {
  settings = { ...JSON.parse(localStorage["irmgard.settings"]) };
} catch {
  // Nothing is stored yet, or storage is blocked.
}
apply();
addEventListener("irmgard:settings", (event) => {
  settings = (event as CustomEvent<Settings>).detail;
  apply();
});
