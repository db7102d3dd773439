import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { games } from "../games/list";
import { Launcher } from "./launcher";
import { screensOf, warmUp } from "./loading";
import { NoticeBar } from "./notice-bar";
import { route } from "./router";
import { SettingsScreen } from "./settings/settings-screen";
import { Page } from "./widgets/page";

export function App(): JSX.Element {
  const [section, ...path] = route.value;
  useEffect(() => warmUp(games), []);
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
  const game = games.find(({ id }) => id === section);
  if (!game) return <Launcher />;
  const Screen = screensOf(game)?.Screen;
  return Screen ? <Screen path={path} /> : null;
}
