import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Attempt } from "../../engine/attempts/attempt";
import { wantMusic } from "../../engine/sound/music-player";
import type { Score } from "../../engine/sound/score";
import { isPageVisible } from "../window-state";

/** The score plays for as long as this is on the page. */
export function Music({ score }: { score: Score | undefined }): null {
  const isHeard = isPageVisible.value;
  useEffect(() => (score && isHeard ? wantMusic(score) : undefined), [score, isHeard]);
  return null;
}

interface AttemptMusicProps<Setup, State, Move> {
  attempt: Attempt<Setup, State, Move>;
  scoreFor: (playing: { setup: Setup; state: State }) => Score | undefined;
}

export function AttemptMusic<Setup, State, Move>({
  attempt,
  scoreFor,
}: AttemptMusicProps<Setup, State, Move>): JSX.Element {
  return (
    <Music
      score={attempt.paused.value ? undefined : scoreFor({ setup: attempt.setup, state: attempt.state })}
    />
  );
}
