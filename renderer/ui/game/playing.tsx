import type { ComponentType, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { freshSeed } from "../../engine/game-id";
import { type GameSaves, mainSlot, type Seeded } from "../../engine/game-saves";
import { type GameRules, Session } from "../../engine/session";
import { redirect } from "../router";

interface PlayingProps<Setup extends Seeded, State, Move> {
  rules: GameRules<Setup, State, Move>;
  saves: GameSaves<Setup, Move>;
  slot: string | undefined;
  View: ComponentType<{ session: Session<Setup, State, Move> }>;
}

/** Where a game's Menu leads: a daily game came from the Daily screen. */
export function menuOf(
  { slot, saves }: { slot: string; saves: { gameId: string } },
  usual = `/${saves.gameId}`,
): string {
  return slot === mainSlot ? usual : "/daily";
}

/** The same set-up with a new seed. After a daily game it gets a slot of its own, and so replaces nothing. */
export function playAnother<Setup extends Seeded, State, Move>({
  saves,
  setup,
  slot,
}: Session<Setup, State, Move>): void {
  saves.begin({ ...setup, seed: freshSeed() }, slot === mainSlot ? slot : "practice");
  if (slot !== mainSlot) redirect(`/${saves.gameId}/play/practice`);
}

/** Shows the game that is saved in a slot. Starting, continuing and coming back from a crash are all this. */
export function Playing<Setup extends Seeded, State, Move>({
  rules,
  saves,
  slot = mainSlot,
  View,
}: PlayingProps<Setup, State, Move>): JSX.Element | null {
  const saved = Object.hasOwn(saves.slots.value, slot) ? saves.slots.value[slot] : undefined;
  const view = useMemo(() => {
    if (!saved) return null;
    const session = new Session(rules, saves, slot, saved);
    return <View key={session} session={session} />;
  }, [saved?.setup, slot]);
  useEffect(() => {
    if (!view) redirect(`/${saves.gameId}`);
  }, [view]);
  return view;
}
