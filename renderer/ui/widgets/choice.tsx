import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { at } from "../../engine/rules/lists";
import { Button } from "./button";

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: NoInfer<Value>, label: string])[];
  value: Value;
  onChange: (value: NoInfer<Value>) => void;
}

/** One of a few, where there is room for one button only: each press goes on to the next. */
export function Stepper<const Value>({ label, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  const index = options.findIndex(([option]) => option === value);
  return (
    <Button class="stepper" onClick={() => onChange(at(options, (index + 1) % options.length)[0])}>
      <small>{label}</small> {options[index]?.[1]}
    </Button>
  );
}

/** One of a few. Buttons serve every device alike, which sliders and drop-downs do not. */
export function Choice<const Value>({ label, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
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
