import { t } from "@lingui/core/macro";
import { giveUpRace, type Room } from "../../sync/races.ts";
import { ConfirmedAction } from "../parts/confirmed-action.tsx";

export function GiveUp({ room, refresh }: { room: Room; refresh: () => void }) {
  const isChallenge = room.kind === "challenge";
  return (
    <ConfirmedAction
      label={isChallenge ? t`End my run` : t`Give up`}
      question={isChallenge ? t`End your run?` : t`Give up the race?`}
      no={t`Keep racing`}
      yes={isChallenge ? t`Yes, end it` : t`Yes, give up`}
      needsConnection={t`Giving up needs a connection. Try again when you are back online.`}
      work={() => giveUpRace(room.id).finally(refresh)}
    >
      {t`The cards that you have banked still count, but later moves do not.`}{" "}
      {room.kind === "now" && t`Machines and recorded runs play on to the time limit.`}
    </ConfirmedAction>
  );
}
