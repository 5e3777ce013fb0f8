import { options } from "preact";
import { afterCards } from "../table/first-frame.ts";
import { dropStraySecondPresses } from "./double-press.ts";
import { setUpHeaderMenu } from "./header-menu.ts";
import { keepLinksInLanguage, setUpLanguageSwitch } from "./language-switch.ts";
import { keepTranslatedTextLive } from "./translated-text.ts";

/** For every page, before anything is rendered. */
export function setUpBrowser(): void {
  options.debounceRendering = (render) => afterCards(() => queueMicrotask(render));
  setUpHeaderMenu();
  setUpLanguageSwitch();
  keepLinksInLanguage();
  dropStraySecondPresses();
  const app = document.getElementById("app");
  if (app) keepTranslatedTextLive(app);
}
