import { i18n } from "@lingui/core";
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { route } from "../router";
import { ConfirmDialog } from "../widgets/dialog";

const question = signal<{ name: string; answer: (replaces: boolean) => void } | undefined>(undefined);

export const isAskingToReplace = computed(() => question.value !== undefined);

/** Resolves to whether the game under way, called `name`, may be given up for a new one. */
export function askToReplace(name: string): Promise<boolean> {
  question.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (replaces: boolean): void => {
      question.value = undefined;
      resolve(replaces);
    };
    question.value = { name, answer };
  });
}

export function ReplaceQuestion({ theme }: { theme?: string }): JSX.Element | null {
  useEffect(() => () => question.peek()?.answer(false), [route.value]);
  if (!question.value) return null;
  const { name, answer } = question.value;
  return (
    <ConfirmDialog
      title={i18n.t("Give up this game?")}
      theme={theme}
      icon="restart"
      action={i18n.t("Start anyway")}
      onConfirm={() => answer(true)}
      onClose={() => answer(false)}
    >
      {i18n.t("“{name}” is still under way. A new game ends it there.", { name })}
    </ConfirmDialog>
  );
}
