import { changeSettings, type Settings, settings } from "../../store/settings.ts";
import { Dialog } from "../parts/dialog.tsx";
import type { PlayDialogProps } from "./dialogs.tsx";

type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

const SWITCHES: [Switch, string][] = [
  ["autoBank", "Bank cards that nothing can need"],
  ["confirmDeal", "Ask before dealing while useful moves remain"],
  ["fourColour", "Four suit colours"],
  ["leftHanded", "Left-handed layout"],
  ["showClock", "Show the clock"],
  ["sound", "Sound"],
  ["shortcuts", "Letter and digit shortcuts"],
];

export const SettingsDialog = ({ close }: PlayDialogProps) => (
  <Dialog title="Settings" onClose={close}>
    <Choice
      name="theme"
      label="Theme"
      options={{ auto: "Automatic", light: "Light", dark: "Dark" }}
    />
    <Choice
      name="felt"
      label="Felt"
      options={{ green: "Green", blue: "Blue", wine: "Wine", slate: "Slate" }}
    />
    <Choice name="back" label="Backs" options={{ red: "Red", navy: "Navy", plum: "Plum" }} />
    <Choice
      name="tap"
      label="A tap on a card"
      options={{
        best: "Makes the best move",
        ask: "Asks if there is a choice",
        select: "Only picks it up",
      }}
    />
    <div class="switches">
      {SWITCHES.map(([name, label]) => (
        <label key={name} class="switch">
          <input
            type="checkbox"
            checked={settings.value[name]}
            onChange={(event) => changeSettings({ [name]: event.currentTarget.checked })}
          />
          {label}
        </label>
      ))}
    </div>
  </Dialog>
);

function Choice<Name extends Exclude<keyof Settings, Switch>>(props: {
  name: Name;
  label: string;
  options: Record<Settings[Name], string>;
}) {
  const { name, label, options } = props;
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {Object.entries<string>(options).map(([value, text]) => (
        <label key={value} {...{ [`data-${name}-sample`]: value }}>
          <input
            type="radio"
            name={name}
            checked={settings.value[name] === value}
            onChange={() => changeSettings({ [name]: value })}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
