import { counted } from "../session/words.ts";
import { unsentGames } from "../store/games.ts";
import { isMine } from "../store/identity.ts";
import { exclusively, sync } from "../sync/loop.ts";
import { forgetIdentity } from "../sync/owners.ts";

/** Warns of unsent moves, and leaves nothing of the account for the next person to see. */
export async function guardSignOut(form: HTMLFormElement): Promise<void> {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void exclusively(forgetIdentity).finally(() => form.submit());
  });
  await sync();
  const unsent = (await unsentGames()).filter(isMine).length;
  const warning = form.querySelector("#unsent") as HTMLElement;
  warning.textContent = `Some moves in ${counted(unsent, "game")} have not been uploaded. They will wait on this device, out of sight, until you sign in here again.`;
  warning.hidden = unsent === 0;
}
