import type { JSX } from "preact";
import { type Settings, settings } from "../../engine/settings";
import { Choice } from "../../ui/widgets/choice";

const volumes: [number, string][] = [
  [0, "Off"],
  [0.25, "Quiet"],
  [0.5, "Medium"],
  [0.8, "Loud"],
  [1, "Full"],
];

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

export function ComfortSettings(): JSX.Element {
  return (
    <div class="sheet stack">
      <Setting name="effectsVolume" label="Effects" options={volumes} />
      <Setting name="musicVolume" label="Music" options={volumes} />
      <Setting
        name="palette"
        label="Colours"
        options={[
          ["standard", "Standard"],
          ["colour-blind", "Colour-blind"],
          ["high-contrast", "High contrast"],
        ]}
      />
      <Setting
        name="motion"
        label="Motion"
        options={[
          ["system", "As the system"],
          ["reduced", "Reduced"],
          ["full", "Full"],
        ]}
      />
      <Setting
        name="textScale"
        label="Text"
        options={[
          [1, "Normal"],
          [1.15, "Large"],
          [1.3, "Largest"],
        ]}
      />
      <Setting
        name="gameSpeed"
        label="Game speed"
        options={[
          [1, "Normal"],
          [0.75, "Slower"],
          [0.5, "Half"],
        ]}
      />
    </div>
  );
}
