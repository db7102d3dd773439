import { i18n } from "@lingui/core";
import { untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { clamp } from "../../engine/drawing/motion";
import { type Game, type LoadedGame, type ReplayKind } from "../../ui/game/contract";
import { Playfield } from "../../ui/game/playfield";
import { runScript } from "../../ui/game/replay";
import { cameFrom, go, lastRoute, redirect } from "../../ui/router";
import { Button, IconButton } from "../../ui/widgets/button";
import { Choice } from "../../ui/widgets/choice";
import { MuteButton } from "../../ui/widgets/mute-button";
import { useFirstFocus } from "../../ui/widgets/page";

interface ReplayScreenProps {
  game: Game;
  loaded: LoadedGame;
  recordKey: string;
  which: ReplayKind;
}

export function ReplayScreen({ game, loaded, recordKey, which }: ReplayScreenProps): JSX.Element | null {
  const [showing, setShowing] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [state, setState] = useState<"playing" | "paused" | "ended">("playing");
  const root = useFirstFocus();
  const records = cameFrom() === "/records" ? "/records" : `/records/${game.id}`;
  const isFromEnding = lastRoute().endsWith("/play");
  const replay = useMemo(() => {
    const created = untracked(() => loaded.createReplay(recordKey, which));
    if (created) runScript(created, () => setState("ended"));
    return created;
  }, [recordKey, which, showing]);

  useEffect(() => {
    if (!replay) redirect(records);
  }, [replay]);
  useLayoutEffect(() => replay?.scene.runAt(state === "paused" ? 0 : speed), [replay, state, speed]);
  if (!replay) return null;

  const label = game.recordEntries().find(({ key }) => key === recordKey)?.label ?? game.title();
  const toggle = (): void => {
    if (state === "ended") setShowing(showing + 1);
    setState(state === "playing" ? "paused" : "playing");
  };
  const { parts } = replay;
  const jump = (part: number): void => {
    if (parts)
      runScript({ ...replay, script: parts.scriptFrom(clamp(part, 0, parts.count - 1)) }, () =>
        setState("ended"),
      );
    setState("playing");
    replay.scene.runAt(speed);
  };
  return (
    <main ref={root} class="replay" data-theme={game.id}>
      <header class="bar">
        <IconButton
          icon="back"
          label={i18n.t("Back")}
          data-back
          onClick={() => go(isFromEnding ? lastRoute() : records)}
        />
        <h1>
          {which === "best"
            ? i18n.t("{mode}: best game", { mode: label })
            : i18n.t("{mode}: last game", { mode: label })}
        </h1>
        <MuteButton />
      </header>
      <Playfield scene={replay.scene}>{replay.Overlay && <replay.Overlay />}</Playfield>
      <p class="status" role="status">
        {replay.caption.value}
      </p>
      <div class="row">
        <Button primary icon={state === "playing" ? "pause" : "play"} data-first onClick={toggle}>
          {{ playing: i18n.t("Pause"), paused: i18n.t("Resume"), ended: i18n.t("Watch again") }[state]}
        </Button>
        {parts && (
          <div class="row">
            <IconButton
              icon="back"
              label={i18n.t("Previous round")}
              onClick={() => jump(parts.current.value - 1)}
            />
            <IconButton
              icon="next"
              label={i18n.t("Next round")}
              onClick={() => jump(parts.current.value + 1)}
            />
          </div>
        )}
        <Choice
          label={i18n.t("Speed")}
          options={[
            [0.5, "½×"],
            [1, "1×"],
            [2, "2×"],
            [4, "4×"],
          ]}
          value={speed}
          onChange={setSpeed}
        />
      </div>
    </main>
  );
}
