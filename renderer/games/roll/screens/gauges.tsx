import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { type Painter, placed } from "../../../engine/drawing/paint";
import { Picture } from "../../../ui/widgets/picture";
import { PlayerFace } from "../../../ui/widgets/player-face";
import type { RollDirector } from "../director";
import { bareSeconds, seconds } from "../narration";
import { nameOf, type Rival } from "../rivals";
import { type RollSetup, timeOf } from "../rules/game";
import { medalTimesOf } from "../rules/medals";
import { applesTaken, keysLeft } from "../rules/run";
import { paintHare } from "../view/moving/ghosts";
import { artPicture } from "../view/pictures";
import { appleArt, keyArt } from "../view/toys/prizes";
import { MedalIcon } from "./medal";

export const paintApple = artPicture(appleArt);
const paintKey = artPicture(keyArt);
export const harePicture: Painter = (pen, width, height) =>
  placed(pen, width / 2, height / 2, height / 104, () => paintHare(pen));

/** The clock, what has been taken, and the gap to the ghost. */
export function Gauges({ director }: { director: RollDirector }): JSX.Element {
  const [run, split] = [director.gauges.value, director.split.value];
  const { apples, keys } = run.ground;
  return (
    <div class="roll-gauges">
      <div class="sheet">
        <strong>{bareSeconds(timeOf(run), run.isFinished ? 2 : 1)}</strong>
        {apples.length > 0 && (
          <span
            role="img"
            aria-label={i18n.t("{taken} of {count, plural, one {# apple} other {# apples}}", {
              taken: applesTaken(run),
              count: apples.length,
            })}
          >
            <Picture paint={paintApple} />
            {applesTaken(run)}/{apples.length}
          </span>
        )}
        {keys.length > 0 && (
          <span
            role="img"
            aria-label={i18n.t("{left, plural, one {# key} other {# keys}} to go.", { left: keysLeft(run) })}
          >
            <Picture paint={paintKey} />
            {keys.length - keysLeft(run)}/{keys.length}
          </span>
        )}
      </div>
      {split && (
        <p key={split.cell} class={`split ${split.behind > 0 ? "behind" : "ahead"}`}>
          {split.behind > 0 ? "+" : "−"}
          {seconds(Math.abs(split.behind))}
        </p>
      )}
    </div>
  );
}

/** The times to beat. */
export function Targets({ setup, rivals }: { setup: RollSetup; rivals: readonly Rival[] }): JSX.Element {
  const times = medalTimesOf(setup);
  return (
    <ul class="targets">
      {times &&
        (["silver", "gold"] as const).map((medal) => (
          <li key={medal}>
            <MedalIcon medal={medal} />
            {seconds(times[medal], 1)}
          </li>
        ))}
      {rivals.map((rival) => (
        <li key={nameOf(rival)}>
          {rival.player ? <PlayerFace player={rival.player} /> : <Picture paint={harePicture} />}
          <bdi class="unseen">{nameOf(rival)}</bdi> {seconds(rival.time)}
        </li>
      ))}
    </ul>
  );
}
