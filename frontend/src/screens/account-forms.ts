// Updates this device's storage when the server's sign-in, sign-out and deletion forms are used.

import { plural, t } from "@lingui/core/macro";
import { onGameChange, unsentGames } from "../store/games.ts";
import { isMine } from "../store/identity.ts";
import { forgetUnsentOf, holdsGuestPractice, setStrangersAside } from "../store/unsent-practice.ts";
import { forgetDeleted, forgetIdentity, holdsGuestGames } from "../sync/left-games.ts";
import { sync } from "../sync/loop.ts";
import { departures, noteSignIn } from "../sync/owners.ts";
import { signOut } from "../sync/sign-out.ts";
import { addCopyButton } from "./parts/share-link.tsx";

/** If the server does not answer in this time, a cookie ends the session on the next request. */
const SIGN_OUT_TIMEOUT_MS = 4000;

export function watchAccountForms(): void {
  const link = document.querySelector("[data-share-link]");
  if (link) addCopyButton(link);
  const question = document.querySelector<HTMLFieldSetElement>("#guest-games");
  if (question) watchSignIn(question);
  const signOutForm = document.querySelector<HTMLFormElement>("#sign-out");
  if (signOutForm) watchSignOut(signOutForm);
  const deleted = document.getElementById("deleted")?.dataset;
  if (deleted) {
    const ids = `${deleted.player} ${deleted.merged ?? ""}`.trim().split(" ");
    forgetUnsentOf(ids);
    void forgetDeleted(ids);
  }
  // The API treats a banned account as signed out, so its page has a plain sign-out form.
  document
    .querySelector<HTMLFormElement>('form[action="/accounts/logout/"]:not(#sign-out)')
    ?.addEventListener("submit", (event) => {
      (event.target as HTMLFormElement).dataset.signingOut = "";
      void forgetIdentity(departures.value.expired);
    });
}

function watchSignIn(question: HTMLFieldSetElement): void {
  const form = question.form as HTMLFormElement;
  // The server hides this question if it has no guest games, but this device may have some.
  const ask = async () => {
    if (holdsGuestPractice() || (await holdsGuestGames()))
      question.hidden = question.disabled = false;
  };
  void ask();
  onGameChange(ask);
  form.addEventListener("submit", () => {
    const answer = new FormData(form).get("guest_games") as "mine" | "not_mine" | null;
    noteSignIn(answer);
    setStrangersAside(answer === "not_mine");
  });
}

function watchSignOut(form: HTMLFormElement): void {
  const note = form.querySelector("#unsent") as HTMLElement;
  const warn = async () => {
    const unsent = (await unsentGames()).filter(isMine).length;
    if ("signingOut" in form.dataset) return;
    note.textContent = t`Some moves in ${plural({ count: unsent }, { one: "# game", other: "# games" })} have not been uploaded. They will wait on this device, out of sight, until you sign in here again.`;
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
