// Form controls that show one setting each, and change it at once.

import { changeSettings, type Settings, settings } from "../../store/settings.ts";

type SwitchName = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

export const Switch = (props: { name: SwitchName; label: string; help?: string }) => (
  <label class="switch">
    <input
      type="checkbox"
      checked={settings.value[props.name]}
      onChange={(event) => changeSettings({ [props.name]: event.currentTarget.checked })}
    />
    <span>
      {props.label}
      {props.help && <small> {props.help}</small>}
    </span>
  </label>
);

export function Choice<Name extends Exclude<keyof Settings, SwitchName>>(props: {
  name: Name;
  label: string;
  options: Record<Settings[Name], string>;
  onChoose?: () => void;
}) {
  const { name, label, options, onChoose } = props;
  function choose(value: string, input: HTMLElement): void {
    changeSettings({ [name]: value });
    onChoose?.();
    // A new text size can push the control out of view.
    requestAnimationFrame(() => input.scrollIntoView({ block: "nearest" }));
  }
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {Object.entries<string>(options).map(([value, text]) => (
        <label key={value} {...{ [`data-${name.toLowerCase()}-sample`]: value }}>
          <input
            type="radio"
            name={name}
            checked={settings.value[name] === value}
            onChange={(event) => choose(value, event.currentTarget)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
