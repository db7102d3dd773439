import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { freshSeed } from "../../../engine/ids/game-id";
import { allPlayers, household, type Member } from "../../../engine/players/players";
import { range } from "../../../engine/rules/lists";
import { listenForActions } from "../../../input/actions";
import { actionsFor, defineControls, pad } from "../../../input/controls";
import { device } from "../../../input/device";
import { isPluggedIn } from "../../../input/gamepad";
import { arrowDirection, openMenu } from "../../../input/menu-focus";
import { onPress } from "../../../input/press";
import { type GameOf, type ScreenProps, unfinishedAt } from "../../../ui/game/contract";
import { Keys } from "../../../ui/game/how-to-play";
import { Button } from "../../../ui/widgets/button";
import { Stepper } from "../../../ui/widgets/choice";
import { focusFirst } from "../../../ui/widgets/first-moment";
import { Icon } from "../../../ui/widgets/icon";
import { Page } from "../../../ui/widgets/page";
import { Picture } from "../../../ui/widgets/picture";
import { FaceById, useHousehold } from "../../../ui/widgets/player-face";
import { actionsOfSeat, controls, readAction, riderName } from "../controls";
import { lookOf, playerAt, seatPlayer, togetherSetup } from "../lobby";
import { describeStabilisers, levelName } from "../narration";
import { type CyclesSetup, levels, type SeatKind, takenSeats, withSeat } from "../rules/setup";
import { type MatchOptions, options } from "../saves";
import { Seating } from "../seating";
import { plainLook } from "../view/looks";
import { colourOf } from "../view/neon";
import { lookPicture } from "../view/portraits";
import { helpFor } from "./help";
import { ModeChoice, OptionsDialog, seatChoices, StabiliserSwitch } from "./match-options";

const lobbyControls = defineControls("cycles-lobby", {
  join: { label: () => "", keys: [], buttons: [pad.x] },
  start: { label: () => "", keys: [], buttons: [pad.start] },
});

const change = (changes: Partial<MatchOptions>): void =>
  options.patch({ together: { ...options.value.together, ...changes } });
const kindAt = (seat: number): SeatKind => options.value.together.seats[seat] ?? "nobody";
const sit = (seat: number, kind: SeatKind): void =>
  change({ seats: withSeat(options.value.together.seats, seat, kind) });

const toggledAtMs = new Map<number, number>();

/** A double tap joins, and does not leave again. */
function toggleSeat(seat: number): void {
  if (performance.now() - (toggledAtMs.get(seat) ?? -Infinity) < 600) return;
  toggledAtMs.set(seat, performance.now());
  sit(seat, kindAt(seat) === "person" ? "nobody" : "person");
}

async function startMatch(game: GameOf<CyclesSetup>): Promise<void> {
  const setup = togetherSetup(await household(), freshSeed());
  if (setup) await game.start(setup);
}

function joinWithGamepad(gamepad: number): void {
  const seating = new Seating(options.value.together, isPluggedIn);
  const free =
    range(4).find((seat) => kindAt(seat) === "nobody") ??
    seating.people.findLast((seat) => !seating.hasGamepad(seat));
  if (free === undefined || seating.seatOf(gamepad) !== undefined) return;
  sit(free, "person");
  seating.put(gamepad, free);
}

/** The arrows move the focus, so their seat joins by its other keys. */
function joinWithKey({ code }: KeyboardEvent): void {
  if (arrowDirection(code) !== undefined || openMenu()) return;
  for (const read of actionsFor(controls, code).map((name) => readAction(name, false)))
    if (read) sit(read.keySet, "person");
}

function Seat({ seat, members }: { seat: number; members: Member[] }): JSX.Element {
  const { together } = options.value;
  const [kind, player] = [kindAt(seat), playerAt(seat)];
  const level = levels.find((each) => each === kind);
  const hasGamepad = new Seating(together, isPluggedIn).hasGamepad(seat);
  const { steer, boost } = actionsOfSeat(seat, hasGamepad);
  const member = members.find((each) => each.player.id === player?.id);
  const look = member ? lookOf(member) : plainLook;
  const picture = useMemo(() => lookPicture(look, seat), [look.hull, look.trail]);

  const unseated = allPlayers().filter(({ id }) =>
    range(4).every((other) => other === seat || playerAt(other)?.id !== id),
  );
  return (
    <li class={`seat seat-${seat} ${kind === "nobody" ? "" : "taken"}`} style={{ "--rider": colourOf(seat) }}>
      <button
        type="button"
        class="button join"
        aria-label={i18n.t("Join as {rider}", { rider: riderName(seat) })}
        aria-pressed={kind === "person"}
        data-first={seat === 0 || undefined}
        {...onPress(() => toggleSeat(seat))}
      >
        <Picture paint={picture} />
        <strong>
          <FaceById id={player?.id} /> <bdi>{player?.name ?? riderName(seat)}</bdi>
          {level && <small> {i18n.t("{level} CPU", { level: levelName(level) })}</small>}
        </strong>
        <span class="row">
          {kind !== "person" && (device.value === "touch" ? i18n.t("Touch to join") : i18n.t("To join:"))}
          {device.value === "touch" ? (
            kind === "person" && <Icon name="check" />
          ) : kind === "person" ? (
            <Keys controls={controls} actions={steer} isGamepad={hasGamepad} />
          ) : device.value === "gamepad" ? (
            <Keys controls={lobbyControls} actions={["join"]} />
          ) : (
            <Keys controls={controls} actions={[boost]} />
          )}
        </span>
      </button>
      {kind === "person" ? (
        <div class="pairs">
          <Stepper
            label={i18n.t("Player")}
            options={[["", i18n.t("Guest")], ...unseated.map(({ id, name }) => [id, name] as const)]}
            value={player?.id ?? ""}
            onChange={(id) => seatPlayer(seat, id)}
          />
          <StabiliserSwitch seat={seat} chosen={together} onChange={change} />
        </div>
      ) : (
        <Stepper<SeatKind>
          label={i18n.t("Computer")}
          options={seatChoices().filter(([each]) => each !== "person")}
          value={kind}
          onChange={(next) => sit(seat, next)}
        />
      )}
    </li>
  );
}

/** Each seat lies in the corner where its rider starts. */
export function TogetherScreen({ game }: ScreenProps<CyclesSetup>): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const [{ together }, members = [], underWay] = [
    options.value,
    useHousehold(),
    unfinishedAt(game, "together"),
  ];
  useLayoutEffect(() => {
    addEventListener("keydown", joinWithKey);
    const stop = listenForActions(lobbyControls, {
      press: (action, gamepad = 0) => (action === "join" ? joinWithGamepad(gamepad) : void startMatch(game)),
    });
    return () => {
      removeEventListener("keydown", joinWithKey);
      stop();
    };
  }, []);
  const isReady = takenSeats(together.seats).length >= 2;
  const middle = useRef<HTMLDivElement>(null);
  // Enter then starts the match, instead of emptying the seat that was just taken.
  useLayoutEffect(() => (isReady ? focusFirst(middle.current) : undefined), [isReady]);
  return (
    <Page
      title={i18n.t("Together")}
      back="/cycles"
      theme="cycles"
      class="lobby"
      tools={
        <Button icon="sliders" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
          {i18n.t("Options")}
        </Button>
      }
    >
      <ul class="seat-cards">
        {range(4).map((seat) => (
          <Seat key={seat} seat={seat} members={members} />
        ))}
      </ul>
      <div ref={middle} class="lobby-middle">
        <ModeChoice game={game} chosen={together} onChange={change} />
        <div class="lobby-rules">
          <Picture paint={helpFor(together).steps.at(-1)?.paint} />
          <p class="muted">{helpFor(together).steps.at(-1)?.text}</p>
        </div>
        <div class="go">
          {underWay && (
            <Button primary icon="play" data-first onClick={() => void game.resume(underWay.id)}>
              {i18n.t("Continue")}
            </Button>
          )}
          <Button
            primary={!underWay}
            icon={underWay ? "plus" : "play"}
            data-first={!underWay || undefined}
            disabled={!isReady}
            onClick={() => void startMatch(game)}
          >
            {i18n.t("Start")}
          </Button>
        </div>
        <p class="muted lobby-note">
          {isReady ? describeStabilisers() : i18n.t("A match needs two riders.")}
        </p>
      </div>
      {isChoosing && <OptionsDialog chosen={together} onChange={change} onClose={() => setChoosing(false)} />}
    </Page>
  );
}
