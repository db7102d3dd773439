import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button";
import { Dialog } from "./dialog";

interface TextDialogProps {
  title: string;
  label: string;
  action: string;
  initial?: string;
  multiline?: boolean;
  /** May throw an error to refuse the text. The dialog then stays open and shows its message. */
  onSubmit: (text: string) => void | Promise<void>;
  onClose: () => void;
}

export function TextDialog({
  title,
  label,
  action,
  initial = "",
  multiline,
  onSubmit,
  onClose,
}: TextDialogProps): JSX.Element {
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState("");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      await onSubmit(text);
      onClose();
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  const field = {
    value: text,
    spellcheck: false,
    "data-first": true,
    "data-once": true,
    onInput: (event: Event) => setText((event.target as HTMLInputElement).value),
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={(event) => void submit(event)}>
        <label class="field">
          {label}
          {multiline ? <textarea rows={10} wrap="off" {...field} /> : <input autocomplete="off" {...field} />}
        </label>
        {problem && (
          <p class="problem-text" role="alert">
            {problem}
          </p>
        )}
        <Button primary data-once type="submit">
          {action}
        </Button>
      </form>
    </Dialog>
  );
}
