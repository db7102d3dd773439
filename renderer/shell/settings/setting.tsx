import type { JSX } from "preact";
import { settings, type Settings } from "../../engine/players/settings";
import { Choice } from "../../ui/widgets/choice";

interface SettingProps<Name extends keyof Settings> {
  name: Name;
  label: string;
  options: [Settings[Name], string][];
}

export function Setting<Name extends keyof Settings>({
  name,
  label,
  options,
}: SettingProps<Name>): JSX.Element {
  return (
    <Choice
      label={label}
      options={options}
      value={settings.value[name]}
      onChange={(value) => settings.patch({ [name]: value })}
    />
  );
}
