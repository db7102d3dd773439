import { i18n } from "@lingui/core";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { shownLanguage } from "../engine/text/language";
import { ArcadeGames } from "../ui/game/arcade-games";
import type { Game } from "../ui/game/contract";
import { Music } from "../ui/game/music";
import { ReplaceQuestion } from "../ui/game/replace-question";
import { firstScreenShown } from "../ui/loading";
import { route } from "../ui/router";
import { CalibrationWhenAsked } from "../ui/tilt/calibration-dialog";
import { RotationQuestion } from "../ui/tilt/rotation-lock";
import { Page } from "../ui/widgets/page";
import { Launcher } from "./launcher/launcher";
import { themeTune } from "./launcher/theme-tune";
import { NoticeBar } from "./notice-bar";
import type { arcadeScreen } from "./routes/arcade-routes";
import { warmUp } from "./routes/game-loading";
import { gameAt, GameRoutes } from "./routes/game-routes";

const arcadeRoutes = signal<typeof arcadeScreen | undefined>(undefined);

/** These screens load after the launcher has appeared, so that they do not slow the start. */
async function loadArcadeRoutes(): Promise<void> {
  arcadeRoutes.value = (await import("./routes/arcade-routes")).arcadeScreen;
}

export function App({ games }: { games: readonly Game[] }): JSX.Element {
  const { game, rest } = gameAt(games, route.value) ?? {};
  const [section, ...path] = game && rest ? [game.id, ...rest] : route.value;
  const isInGame = game !== undefined;
  useEffect(() => void (isInGame && warmUp()), [isInGame]);
  useEffect(() => void firstScreenShown().then(loadArcadeRoutes), []);
  return (
    <ArcadeGames.Provider value={games}>
      {!isInGame && <Music song={themeTune} />} <NoticeBar />
      <Section
        key={`${isInGame} ${section}  ${shownLanguage.value}`}
        game={game}
        section={section}
        path={path}
      />
      <ReplaceQuestion theme={section} />
      <CalibrationWhenAsked theme={section} />
      <RotationQuestion theme={section} />
    </ArcadeGames.Provider>
  );
}

function Section({
  game,
  section,
  path,
}: {
  game?: Game;
  section?: string;
  path: string[];
}): JSX.Element | null {
  // Preact calls this as a method, and reportError refuses any `this` but the window.
  const [error] = useErrorBoundary((cause) => reportError(cause)) as [unknown, unknown];
  if (error) {
    return (
      <Page title={i18n.t("Something went wrong")} back="/">
        <p class="sheet">
          {i18n.t("This screen could not be shown. Your progress is saved, and the other games still work.")}
        </p>
      </Page>
    );
  }
  if (game) return <GameRoutes game={game} path={path} />;
  if (section === undefined) return <Launcher />;
  if (!arcadeRoutes.value) void loadArcadeRoutes();
  return arcadeRoutes.value?.(section, path) ?? null;
}
