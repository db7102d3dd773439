import { freshSeed } from "../../../engine/game-id";
import type { Level } from "../rules/board";
import { blankBoard } from "../rules/editing";
import { draft, myLevels, type OwnLevel } from "../saves";

export function isKept(level: OwnLevel): boolean {
  const summary = ({ id, name, limit, board }: OwnLevel): string =>
    JSON.stringify([id, name, limit, board.width, board.tiles]);
  return myLevels.value.some((kept) => summary(kept) === summary(level));
}

export function keep(level: OwnLevel): void {
  const index = myLevels.value.findIndex(({ id }) => id === level.id);
  myLevels.set(index < 0 ? [level, ...myLevels.value] : myLevels.value.with(index, level));
}

/** Whatever was in the editor goes to My levels first, so that opening a level never costs another. */
export function edit(level: Level & { id?: string } = { board: blankBoard() }): void {
  if (level.id === draft.value.id) return;
  if (draft.value.board.tiles !== blankBoard().tiles) keep(draft.value);
  draft.set({
    id: level.id ?? freshSeed(),
    name: level.name ?? "My level",
    limit: level.limit,
    board: level.board,
  });
}

export function discard(id: string): void {
  myLevels.set(myLevels.value.filter((level) => level.id !== id));
  if (draft.value.id === id) draft.set({ ...draft.format.empty, id: freshSeed() });
}
