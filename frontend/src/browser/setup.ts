import { dropStraySecondPresses } from "./double-press.ts";
import { setUpHeaderMenu } from "./header-menu.ts";
import { keepTranslatedTextLive } from "./translated-text.ts";

/** For every page, before anything is rendered. */
export function setUpBrowser(): void {
  setUpHeaderMenu();
  dropStraySecondPresses();
  const app = document.getElementById("app");
  if (app) keepTranslatedTextLive(app);
}
