// Whose the stored games are, as players come and go on one device.

import { forgetAnswers } from "../store/answers.ts";
import { hasUnsent, isSealed, type StoredGame, underNewId } from "../store/game.ts";
import { allGames, changeGame, dropIfUploaded, updateGame } from "../store/games.ts";
import { type Identity, identity, isMine, STRANGER } from "../store/identity.ts";
import { answerTo, api } from "./api.ts";

/** Asks the server who is playing here, and hands the stored games over accordingly. */
export async function refreshIdentity(): Promise<void> {
  const { id, name, merged } = await answerTo(api.GET("/api/v1/me"));
  await become({ id, name }, merged);
}

export const forgetIdentity = (): Promise<void> => become(STRANGER, []);

async function become(player: Identity, merged: string[]): Promise<void> {
  for (const { key, owner } of await allGames()) {
    if (owner.id === player.id) continue;
    if (owner.id === null || merged.includes(owner.id)) {
      await updateGame(key, (game) => ({ ...game, owner: player }));
    } else if (owner.name !== null) {
      await dropIfUploaded(key);
    }
  }
  if (player.id !== identity.value.id) await forgetAnswers();
  if (player.id !== identity.value.id || player.name !== identity.value.name) {
    identity.value = player;
  }
}

/** Games that only their own account may upload, once it signs in here again. */
export const isHeld = (game: StoredGame): boolean =>
  !isMine(game) && game.owner.name !== null && hasUnsent(game);

/** Games of a guest whose cookie is gone. Nobody can be that guest again. */
export const isStranded = (game: StoredGame): boolean =>
  !isMine(game) && game.owner.name === null && game.log.length > 0 && !isSealed(game);

export async function settleStranded(keep: boolean): Promise<void> {
  for (const { key } of (await allGames()).filter(isStranded)) {
    await changeGame(key, (game) =>
      keep && game ? { ...underNewId(game), owner: identity.value } : undefined,
    );
  }
}
