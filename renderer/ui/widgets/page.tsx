import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { takingKeys } from "../../input/menu-focus";
import { go } from "../router";
import { IconButton } from "./button";
import { focusFirst } from "./first-moment";
import { MuteButton } from "./mute-button";

interface PageProps {
  title: string;
  back: string;
  theme?: string;
  class?: string;
  tools?: ComponentChildren;
  /** Like a game, it holds the focus itself, so that Enter is its own action and presses no button. */
  takesKeys?: boolean;
  hasMute?: boolean;
  children: ComponentChildren;
}

/** Gives the focus to the control marked `data-first`, so that Enter or A does the obvious thing. */
export function useFirstFocus<Element extends HTMLElement>(): RefObject<Element | null> {
  const scope = useRef<Element>(null);
  useLayoutEffect(() => focusFirst(scope.current), []);
  return scope;
}

export function Page({
  title,
  back,
  theme,
  tools,
  takesKeys,
  hasMute = true,
  children,
  class: extra = "",
}: PageProps): JSX.Element {
  const page = useFirstFocus<HTMLElement>();
  useLayoutEffect(() => (takesKeys ? page.current?.focus() : undefined), []);
  return (
    <main ref={page} class={`page ${extra}`} data-theme={theme} {...(takesKeys && takingKeys)}>
      <header class="bar">
        <IconButton icon="back" label={i18n.t("Back")} data-back onClick={() => go(back)} />
        <h1>{title}</h1>
        {tools} {hasMute && <MuteButton />}
      </header>
      <div class="page-body">{children}</div>
    </main>
  );
}
