import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { games } from "./games";
import { DailyScreen } from "./daily-screen";
import { ReplayScreen } from "./replay-screen";
import { Launcher } from "./launcher";
import { screensOf, warmUp } from "../ui/loading";
import { NoticeBar } from "./notice-bar";
import { RecordsScreen } from "./records-screen";
import { route } from "../ui/router";
import { SettingsScreen } from "./settings/settings-screen";
import { Page } from "../ui/widgets/page";

export function App(): JSX.Element {
  const [section, ...path] = route.value;
  useEffect(() => void warmUp(games), []);
  return (
    <>
      <NoticeBar />
      <Section key={section} section={section} path={path} />
    </>
  );
}

function Section({ section, path }: { section?: string; path: string[] }): JSX.Element | null {
  const [error] = useErrorBoundary(reportError) as [unknown, unknown];
  if (error) {
    return (
      <Page title="Something went wrong" back="/">
        <p class="sheet">
          This screen could not be shown. Your progress is saved, and the other games still work.
        </p>
      </Page>
    );
  }
  if (section === "settings") return <SettingsScreen tab={path[0]} />;
  if (section === "daily") return <DailyScreen />;
  if (section === "records") return <RecordsScreen gameId={path[0]} />;
  const game = games.find(({ id }) => id === section);
  if (!game) return <Launcher />;
  const screens = screensOf(game);
  if (!screens) return null;
  const [screen, mode = "", which] = path;
  if (screen !== "replay") return <screens.Screen path={path} />;
  return <ReplayScreen game={game} screens={screens} mode={mode} which={which === "best" ? which : "last"} />;
}
