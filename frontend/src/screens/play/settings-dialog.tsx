import "../../style/settings.css";
import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog.tsx";
import type { PlayDialogProps } from "./dialogs.tsx";
import { Choice, Switch } from "./setting-controls.tsx";

/** The settings that make the game easier to see. The cards stay in view, to show each change. */
export const DisplayDialog = ({ close }: PlayDialogProps) => (
  <Dialog title={t`Large print`} class="settings docked" onClose={close}>
    <DisplaySettings />
  </Dialog>
);

export const SettingsDialog = ({ close }: PlayDialogProps) => (
  <Dialog title={t`Settings`} class="settings docked" onClose={close}>
    <DisplaySettings />
    <h3>{t`Colours`}</h3>
    <Choice
      name="theme"
      label={t`Theme`}
      options={{ auto: t`Automatic`, light: t`Light`, dark: t`Dark` }}
    />
    <Choice
      name="felt"
      label={t`Colour of the table`}
      options={{ green: t`Green`, blue: t`Blue`, wine: t`Wine red`, slate: t`Grey` }}
    />
    <Choice
      name="back"
      label={t`Backs of the cards`}
      options={{ red: t`Red`, navy: t`Dark blue`, plum: t`Purple` }}
    />
    <h3>{t({ message: "Playing", context: "heading in the settings" })}</h3>
    <Choice
      name="tap"
      label={t`A tap on a card`}
      options={{
        best: t`Makes the best move`,
        ask: t`Asks if there is a choice`,
        select: t`Only picks it up`,
      }}
    />
    <div>
      <Switch
        name="autoBank"
        label={t`Move cards to the foundations for me`}
        help={t`Only cards that you no longer need are moved.`}
      />
      <Switch name="confirmDeal" label={t`Ask before dealing a row if I still have useful moves`} />
      <Switch name="leftHanded" label={t`Left-handed layout`} help={t`The stock is on the left.`} />
      <Switch name="showClock" label={t`Show the clock`} />
      <Switch name="sound" label={t`Play sounds`} />
      <Switch
        name="shortcuts"
        label={t`Letter and digit shortcuts`}
        help={t`Turn them off if they disturb a screen reader or voice control.`}
      />
    </div>
  </Dialog>
);

function DisplaySettings() {
  const [across, setAcross] = useState(false);
  return (
    <>
      <Switch name="largeCards" label={t`Large cards`} />
      <Choice
        name="textSize"
        label={t`Text size`}
        options={{ 100: t`Normal`, 125: t`Large`, 150: t`Larger`, 200: t`Largest` }}
      />
      <Choice
        name="contrast"
        label={t`Contrast`}
        options={{ auto: t`Automatic`, normal: t`Normal`, high: t`High` }}
      />
      <Switch
        name="fourColour"
        label={t`Four suit colours`}
        help={t`Diamonds are orange, and clubs are blue.`}
      />
      <Choice
        name="animation"
        label={t`Speed of the cards`}
        options={{
          auto: t`Automatic`,
          slow: t`Slow`,
          normal: t`Normal`,
          fast: t`Fast`,
          off: t`No animation`,
        }}
        onChoose={() => setAcross(!across)}
      />
      <div class="speed-sample" data-across={across} />
      <p class="help">{t`“Automatic” follows the settings of your device.`}</p>
    </>
  );
}
