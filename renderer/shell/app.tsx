import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useEffect, useErrorBoundary } from "preact/hooks";
import { shownLanguage } from "../engine/language";
import { ArcadeGames } from "../ui/game/arcade-games";
import type { Game } from "../ui/game/contract";
import { Music } from "../ui/game/music";
import { ReplaceQuestion } from "../ui/game/replace-question";
import { route } from "../ui/router";
import { CalibrationWhenAsked } from "../ui/tilt/calibration-dialog";
import { Page } from "../ui/widgets/page";
import { DailyScreen } from "./daily-screen";
import { warmUp } from "./game-loading";
import { GameRoutes } from "./game-routes";
import { HouseholdScreen } from "./household-screen";
import { Launcher } from "./launcher";
import { NoticeBar } from "./notice-bar";
import { PlayerPage } from "./player-page";
import { RecordsScreen } from "./records-screen";
import { SettingsScreen } from "./settings/settings-screen";
import { themeTune } from "./theme-tune";
import { TrophiesScreen } from "./trophies-screen";

export function App({ games }: { games: readonly Game[] }): JSX.Element {
  const [section, ...path] = route.value;
  const isInGame = games.some(({ id }) => id === section);
  useEffect(() => void (isInGame && warmUp()), [isInGame]);
  return (
    <ArcadeGames.Provider value={games}>
      {!isInGame && <Music score={themeTune} />} <NoticeBar />
      <Section key={`${section} ${shownLanguage.value}`} section={section} path={path} />
      <ReplaceQuestion theme={section} />
      <CalibrationWhenAsked theme={section} />
    </ArcadeGames.Provider>
  );
}

function Section({ section, path }: { section?: string; path: string[] }): JSX.Element | null {
  const game = useContext(ArcadeGames).find(({ id }) => id === section);
  const [error] = useErrorBoundary(reportError) as [unknown, unknown];
  if (error) {
    return (
      <Page title={i18n.t("Something went wrong")} back="/">
        <p class="sheet">
          {i18n.t("This screen could not be shown. Your progress is saved, and the other games still work.")}
        </p>
      </Page>
    );
  }
  if (section === "settings") return <SettingsScreen tab={path[0]} />;
  if (section === "daily") return <DailyScreen />;
  if (section === "records") return path[0] ? <RecordsScreen gameId={path[0]} /> : <PlayerPage />;
  if (section === "trophies") return <TrophiesScreen />;
  if (section === "household") return <HouseholdScreen />;
  return game ? <GameRoutes game={game} path={path} /> : <Launcher />;
}
