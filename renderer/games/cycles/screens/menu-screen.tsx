import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Painter } from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/rules/lists";
import { modeOf, type ScreenProps } from "../../../ui/game/contract";
import { StartScreen } from "../../../ui/game/start-screen";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { Stepper } from "../../../ui/widgets/choice";
import { Picture } from "../../../ui/widgets/picture";
import { riderName } from "../controls";
import { type CyclesSetup, modeText, rivals, type SeatKind, withSeat } from "../rules/setup";
import { career, type MatchOptions, options } from "../saves";
import { neonPicture } from "../view/cover";
import { colourOf } from "../view/neon";
import { portraits } from "../view/portraits";
import { helpFor } from "./help";
import { ModeChoice, OptionsDialog, seatChoices, StabiliserSwitch } from "./match-options";

const pictures = {
  quick: neonPicture(9, [
    [
      [-12, 2],
      [-4, 2],
      [-4, -1],
      [0, -1],
    ],
    [
      [12, -3],
      [4, -3],
      [4, 2],
      [1, 2],
    ],
  ]),
  career: at(portraits, 7),
  together: neonPicture(9, [
    [
      [-12, -3],
      [-3, -3],
      [-3, -1],
    ],
    [
      [12, 3],
      [3, 3],
      [3, 1],
    ],
    [
      [-12, 2],
      [-1, 2],
    ],
    [
      [12, -2],
      [1, -2],
    ],
  ]),
};

export function MenuScreen({ game }: ScreenProps<CyclesSetup>): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const chosen = options.value;
  const { mode, seats } = chosen;
  const change = (changes: Partial<MatchOptions>): void => options.patch(changes);
  const play = (): void => void game.startFresh(modeText(chosen));
  const card = (paint: Painter, label: string, about: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" aria-label={label} aria-description={about} onClick={onClick}>
      <Picture paint={paint} />
      <strong>{label}</strong>
      <span class="about">{about}</span>
    </button>
  );
  return (
    <StartScreen game={game} help={helpFor(chosen)} onPlay={play}>
      <div class="modes">
        {card(pictures.quick, i18n.t("Quick match"), modeOf(game, mode)?.label() ?? "", play)}
        {card(
          pictures.career,
          i18n.t("Career"),
          i18n.t("{beaten} of {count} beaten", { beaten: career.value.beaten, count: rivals.length }),
          () => go("/cycles/career"),
        )}
        {card(pictures.together, i18n.t("Together"), i18n.t("Two to four people"), () =>
          go("/cycles/together"),
        )}
      </div>
      <Button icon="sliders" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        {i18n.t("Options")}
      </Button>
      {isChoosing && (
        <OptionsDialog chosen={chosen} onChange={change} onClose={() => setChoosing(false)}>
          <ModeChoice game={game} chosen={chosen} onChange={change} />
          <div class="steppers">
            {range(4).map((seat) => (
              <div key={seat} style={{ "--line": colourOf(seat) }}>
                <Stepper<SeatKind>
                  label={riderName(seat)}
                  options={seatChoices().slice(seat < 2 ? 1 : 0)}
                  value={seats[seat] ?? "nobody"}
                  onChange={(kind) => change({ seats: withSeat(seats, seat, kind) })}
                />
                {seats[seat] === "person" && (
                  <StabiliserSwitch seat={seat} chosen={chosen} onChange={change} />
                )}
              </div>
            ))}
          </div>
        </OptionsDialog>
      )}
    </StartScreen>
  );
}
