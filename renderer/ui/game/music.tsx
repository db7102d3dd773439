import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Attempt } from "../../engine/attempts/attempt";
import { wantMusic } from "../../engine/sound/music-player";
import type { Song } from "../../engine/sound/song";
import { isPageVisible } from "../window-state";

/** The song plays for as long as this is on the page. */
export function Music({ song }: { song: Song | undefined }): null {
  const isHeard = isPageVisible.value;
  useEffect(() => (song && isHeard ? wantMusic(song) : undefined), [song, isHeard]);
  return null;
}

interface AttemptMusicProps<Setup, State, Move> {
  attempt: Attempt<Setup, State, Move>;
  songFor: (playing: { setup: Setup; state: State }) => Song | undefined;
}

export function AttemptMusic<Setup, State, Move>({
  attempt,
  songFor,
}: AttemptMusicProps<Setup, State, Move>): JSX.Element {
  return (
    <Music
      song={attempt.paused.value ? undefined : songFor({ setup: attempt.setup, state: attempt.state })}
    />
  );
}
