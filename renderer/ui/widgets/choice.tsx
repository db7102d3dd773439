import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./button";

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few. Buttons serve every device alike, which sliders and drop-downs do not. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="choice" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div>
        {options.map(([option, text]) => (
          <Button key={text} aria-pressed={option === value} onClick={() => onChange(option)}>
            {text}
          </Button>
        ))}
      </div>
    </div>
  );
}
