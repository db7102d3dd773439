import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { requestFrame } from "../engine/drawing/frames";
import { type Game, type GameScreens, modeOf } from "../engine/game";
import { runScript } from "../ui/game/replay";
import { go, redirect } from "../ui/router";
import { Button, IconButton } from "../ui/widgets/button";
import { Choice } from "../ui/widgets/choice";
import { useFirstFocus } from "../ui/widgets/page";
import { Playfield } from "../ui/game/playfield";

interface ReplayScreenProps {
  game: Game;
  screens: GameScreens;
  mode: string;
  which: "last" | "best";
}

export function ReplayScreen({ game, screens, mode, which }: ReplayScreenProps): JSX.Element | null {
  const [showing, setShowing] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [state, setState] = useState<"playing" | "paused" | "ended">("playing");
  const root = useFirstFocus();
  const records = `/records/${game.id}`;
  const replay = useMemo(() => {
    const recording = game.saves.replays.value[mode]?.[which];
    const created = recording && screens.createReplay(recording as never);
    if (created) runScript(created, () => setState("ended"));
    return created;
  }, [mode, which, showing]);

  useEffect(() => {
    if (!replay) redirect(records);
  }, [replay]);
  useLayoutEffect(() => {
    if (replay) replay.scene.timeScale = state === "paused" ? 0 : speed;
    requestFrame();
  }, [replay, state, speed]);
  if (!replay) return null;

  const toggle = (): void => {
    if (state === "ended") setShowing(showing + 1);
    setState(state === "playing" ? "paused" : "playing");
  };
  return (
    <main ref={root} class="replay" data-theme={game.id}>
      <header class="bar">
        <IconButton icon="back" label="Back" data-back onClick={() => go(records)} />
        <h1>
          {modeOf(game, mode)?.label}: {which} game
        </h1>
      </header>
      <Playfield scene={replay.scene}>{replay.Overlay && <replay.Overlay />}</Playfield>
      <p class="status" role="status">
        {replay.caption.value}
      </p>
      <div class="row">
        <Button primary icon={state === "playing" ? "pause" : "play"} data-first onClick={toggle}>
          {{ playing: "Pause", paused: "Resume", ended: "Watch again" }[state]}
        </Button>
        <Choice
          label="Speed"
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
