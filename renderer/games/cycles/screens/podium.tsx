import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { freshSeed } from "../../../engine/ids/game-id";
import { currentPlayer } from "../../../engine/players/players";
import { at } from "../../../engine/rules/lists";
import { Card } from "../../../ui/game/card";
import type { GameOf, ScreenProps } from "../../../ui/game/contract";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { Picture } from "../../../ui/widgets/picture";
import { FaceById, PlayerFace } from "../../../ui/widgets/player-face";
import { modeLooks } from "../modes";
import { nameAt, rivalName } from "../narration";
import type { Match } from "../rules/match";
import { type Feats, tickMs } from "../rules/round";
import { type CyclesSetup, rivalIn, rivals, rulesVersion, seatsOfPeople, takenSeats } from "../rules/setup";
import { career } from "../saves";
import { lookAt, prizeOf } from "../view/looks";
import { colourAt } from "../view/neon";
import { lookPicture, portraits } from "../view/portraits";
import { challenge, WearButton } from "./career-screen";

function factsOf({ feats, setup }: Match): [title: string, seat: number, figure: string][] {
  const bestOf = (
    name: keyof Feats,
    order: number,
    seats = takenSeats(setup.seats),
  ): { seat: number; value: number }[] =>
    seats
      .map((seat) => ({ seat, value: at(feats, seat)[name] }))
      .filter(({ value }) => value > 0)
      .sort((a, b) => order * (a.value - b.value))
      .slice(0, 1);
  const cells = (value: number): string => i18n.t("{value, plural, one {# cell} other {# cells}}", { value });
  // A computer sends every turn at the last tick, having chosen it long before.
  const people = seatsOfPeople(setup.seats);
  return [
    ...bestOf("longestWall", -1).map(({ seat, value }): [string, number, string] => [
      i18n.t("Longest wall"),
      seat,
      cells(value),
    ]),
    ...bestOf("closestShave", 1, people).map(({ seat, value }): [string, number, string] => [
      i18n.t("Closest shave"),
      seat,
      i18n.t("{ms} ms to spare", { ms: value * tickMs }),
    ]),
    ...bestOf("longestHit", -1).map(({ seat, value }): [string, number, string] => [
      i18n.t("Best shot"),
      seat,
      cells(value),
    ]),
  ];
}

export function Podium({
  game,
  match,
  winner,
  hasWonPrize,
}: ScreenProps<CyclesSetup> & { match: Match; winner: number; hasWonPrize: boolean }): JSX.Element {
  const { setup, scores } = match;
  const ranked = takenSeats(setup.seats).sort((a, b) => at(scores, b) - at(scores, a));
  const pictures = useMemo(
    () => setup.seats.map((_kind, seat) => lookPicture(lookAt(setup, seat), seat)),
    [setup],
  );
  const rival = rivalIn(setup);
  const place = rival && winner === 0 ? rivals.indexOf(rival) + 1 : 0;
  const next = place > 0 && place <= career.value.beaten ? rivals[place] : undefined;
  const title =
    rival && winner === 0
      ? i18n.t("You beat {rival}!", { rival: rivalName(rival) })
      : i18n.t("{rider} wins", { rider: nameAt(setup, winner) });
  return (
    <Card title={title} class="podium-card">
      <ol class="podium">
        {ranked.map((seat, rank) => (
          <li
            key={seat}
            style={{
              "--rider": colourAt(setup, seat),
              "--share": at(scores, seat) / setup.target,
              order: rank === 1 ? -1 : 0,
            }}
          >
            {rival && (
              <div class="portrait">
                {seat === 0 ? (
                  <PlayerFace player={currentPlayer()} />
                ) : (
                  <Picture paint={portraits[rivals.indexOf(rival)]} />
                )}
              </div>
            )}
            <Picture paint={pictures[seat]} />
            <b>
              {scores[seat]}/{setup.target}
            </b>{" "}
            <bdi>
              <FaceById id={setup.players?.find((player) => player.seat === seat)?.id} />{" "}
              {nameAt(setup, seat)}
            </bdi>
          </li>
        ))}
      </ol>
      <ul class="facts">
        {factsOf(match).map(([feat, seat, figure]) => (
          <li key={feat}>
            <span class="muted">{feat}</span> <strong>{figure}</strong>{" "}
            <bdi style={{ color: colourAt(setup, seat) }}>{nameAt(setup, seat)}</bdi>
          </li>
        ))}
      </ul>
      {hasWonPrize && (
        <div class="won-prize">
          <p>
            {i18n.t("{prize, select, hull {You have won a cycle} other {You have won a trail}}", {
              prize: prizeOf(place),
            })}
          </p>
          <WearButton place={place} hasWords />
        </div>
      )}
      <div class="pairs">
        {next ? (
          <Button primary icon="play" data-first onClick={() => challenge(game, next)}>
            {i18n.t("Next: {rival}", { rival: rivalName(next) })}
          </Button>
        ) : (
          <Button primary icon="restart" data-first onClick={() => rematch(game, setup)}>
            {i18n.t("Rematch")}
          </Button>
        )}
        <Button icon="home" onClick={() => go(wayBackFrom(setup))}>
          {i18n.t("Menu")}
        </Button>
      </div>
    </Card>
  );
}

export function rematch(game: GameOf<CyclesSetup>, setup: CyclesSetup): void {
  void game.start({ ...setup, rulesVersion, seed: freshSeed() });
}

export function wayBackFrom({ mode, players }: CyclesSetup): string {
  return modeLooks[mode].menuPath ?? (players ? "/cycles/together" : "/cycles");
}
