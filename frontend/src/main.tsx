import "./style/index.css";
import { render } from "preact";
import { setUpBrowser } from "./browser/setup.ts";
import { dressPage } from "./page.ts";
import { screenFor } from "./routes.tsx";
import { Problem } from "./screens/parts/problem.tsx";
import { startSyncing } from "./sync/loop.ts";
import { keepUpToDate } from "./updates.ts";

setUpBrowser();
dressPage();
startSyncing();
keepUpToDate();

const app = document.getElementById("app");
if (app) {
  screenFor(location.pathname)
    .catch((error) => <Problem error={error} />)
    .then((screen) => {
      app.replaceChildren();
      render(screen, app);
    });
}

const signOut = document.querySelector<HTMLFormElement>("#sign-out");
if (signOut) void import("./screens/sign-out.ts").then(({ guardSignOut }) => guardSignOut(signOut));
