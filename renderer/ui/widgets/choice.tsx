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

/** A choice among a few options in a single button: each press selects the next. */
export function Stepper<const Value>({ label, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  const index = options.findIndex(([option]) => option === value);
  return (
    <Button class="stepper" onClick={() => onChange(at(options, (index + 1) % options.length)[0])}>
      <small>{label}</small> {options[index]?.[1]}
    </Button>
  );
}

/** A choice among a few options, as a button for each. Unlike sliders and drop-downs, buttons suit every input device. */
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
