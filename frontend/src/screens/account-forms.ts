// The device's half of the server's forms for signing in, signing out and deleting an account.

import { pluralize } from "../session/table-text.ts";
import { onGameChange, unsentGames } from "../store/games.ts";
import { isMine } from "../store/identity.ts";
import { sync } from "../sync/loop.ts";
import {
  departures,
  forgetDeleted,
  forgetIdentity,
  holdsGuestGames,
  noteSignIn,
} from "../sync/owners.ts";
import { signOut } from "../sync/sign-out.ts";

/** How long signing out waits for the server, which will hear of it later in any case. */
const SIGN_OUT_TIMEOUT_MS = 4000;

export function watchAccountForms(): void {
  const question = document.querySelector<HTMLFieldSetElement>("#guest-games");
  if (question) watchSignIn(question);
  const signOutForm = document.querySelector<HTMLFormElement>("#sign-out");
  if (signOutForm) watchSignOut(signOutForm);
  const deleted = document.getElementById("deleted")?.dataset;
  if (deleted) void forgetDeleted(`${deleted.player} ${deleted.merged ?? ""}`.trim().split(" "));
  // A banned account is a stranger to the API, and its page has a plain form for signing out.
  document
    .querySelector<HTMLFormElement>('form[action="/accounts/logout/"]:not(#sign-out)')
    ?.addEventListener("submit", (event) => {
      (event.target as HTMLFormElement).dataset.signingOut = "";
      void forgetIdentity(departures.value.expired);
    });
}

function watchSignIn(question: HTMLFieldSetElement): void {
  const form = question.form as HTMLFormElement;
  // The server knows only of the games that have reached it.
  const ask = async () => {
    if (await holdsGuestGames()) question.hidden = question.disabled = false;
  };
  void ask();
  onGameChange(ask);
  form.addEventListener("submit", () => {
    noteSignIn(new FormData(form).get("guest_games") as "mine" | "not_mine" | null);
  });
}

function watchSignOut(form: HTMLFormElement): void {
  const note = form.querySelector("#unsent") as HTMLElement;
  const warn = async () => {
    const unsent = (await unsentGames()).filter(isMine).length;
    if ("signingOut" in form.dataset) return;
    note.textContent = `Some moves in ${pluralize(unsent, "game")} have not been uploaded. They will wait on this device, out of sight, until you sign in here again.`;
    note.hidden = unsent === 0;
  };
  void sync().then(() => {
    onGameChange(warn);
    return warn();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if ("signingOut" in form.dataset) return;
    form.dataset.signingOut = "";
    await signOut(form.dataset.player);
    if (await tellServer(form)) location.replace(form.dataset.next ?? "/");
    else showSignedOut(form);
  });
}

const tellServer = (form: HTMLFormElement): Promise<boolean> =>
  fetch(form.action, {
    method: "POST",
    body: new FormData(form),
    redirect: "manual",
    signal: AbortSignal.timeout(SIGN_OUT_TIMEOUT_MS),
  }).then(
    ({ status }) => status < 500,
    () => false,
  );

function showSignedOut(form: HTMLFormElement): void {
  const { content } = form.querySelector("template") as HTMLTemplateElement;
  const page = form.closest("main") as HTMLElement;
  page.replaceChildren(content);
  page.querySelector("a")?.focus();
}
