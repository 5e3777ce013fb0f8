import "./style/index.css";
import { render } from "preact";
import { currentPath } from "./browser/app-routes.ts";
import { keepUpToDate } from "./browser/app-updates.ts";
import { setUpLaterFiles } from "./browser/later-files.ts";
import { holdFormUntil, whenLoaded } from "./browser/optional-code.ts";
import { leavePage, reloadIfRestoredForAnother, setUpPage } from "./browser/page.ts";
import { setUpBrowser } from "./browser/setup.ts";
import { setUpLanguage } from "./locale/catalogue.ts";
import { errorScreen, screenFor } from "./routes.tsx";
import { loadChosenDeck } from "./screens/parts/table-options.ts";
import { identity } from "./store/identity.ts";
import { itemNames } from "./store/local-storage.ts";
import { PRACTICE_PREFIX } from "./store/practice-prefix.ts";
import { knowPlayer, startSyncing } from "./sync/loop.ts";
import { onPlayerLeft } from "./sync/owners.ts";

const messagesLoaded = setUpLanguage();
setUpLaterFiles();
setUpBrowser();
void messagesLoaded.then(setUpPage);
startSyncing();
keepUpToDate();
if (itemNames().some((name) => name.startsWith(PRACTICE_PREFIX))) {
  const load = () => import("./sync/practice.ts");
  void whenLoaded(load, ({ keepPracticeUploaded }) => keepPracticeUploaded());
}

const app = document.getElementById("app");
if (!app) {
  const load = () => messagesLoaded.then(() => import("./screens/account-forms.ts"));
  const loaded = whenLoaded(load, ({ watchAccountForms }) => watchAccountForms());
  // Without that code, signing out would leave the account's games on the device.
  holdFormUntil(document.querySelector("#sign-out"), loaded);
  reloadIfRestoredForAnother();
}
void Promise.all([knowPlayer(), messagesLoaded]).then(start).then(remindOfRaces);

async function start(): Promise<void> {
  let hasLeft = false;
  onPlayerLeft(() => {
    // The page that signs out or deletes stays, to say how that went.
    if (hasLeft || document.querySelector("[data-signing-out], #deleted")) return;
    hasLeft = true;
    if (app) render(null, app);
    leavePage();
  });
  if (!app) return;
  const deck = loadChosenDeck();
  const screen = await screenFor(currentPath()).catch(errorScreen);
  await deck;
  if (hasLeft) return;
  app.replaceChildren();
  render(screen, app);
}

/** A visitor whom the server does not know is in no race, and never loads this code. */
function remindOfRaces(): void {
  identity.subscribe(({ id }) => {
    if (id === null) return;
    const load = () => import("./screens/race/reminder.tsx");
    void whenLoaded(load, ({ showRaceReminder }) => showRaceReminder());
  });
}
