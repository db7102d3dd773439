import type { JSX } from "preact";
import { DailyScreen } from "../daily/daily-screen";
import { HouseholdScreen } from "../household/household-screen";
import { Launcher } from "../launcher/launcher";
import { PlayerPage } from "../records/player-page";
import { RecordsScreen } from "../records/records-screen";
import { SettingsScreen } from "../settings/settings-screen";
import { TrophiesScreen } from "../trophies/trophies-screen";

/** The routes that belong to no game. An unknown one shows the launcher. */
export function arcadeScreen(section: string, [detail]: string[]): JSX.Element {
  if (section === "settings") return <SettingsScreen tab={detail} />;
  if (section === "daily") return <DailyScreen />;
  if (section === "records") return detail ? <RecordsScreen gameId={detail} /> : <PlayerPage />;
  if (section === "trophies") return <TrophiesScreen />;
  return section === "household" ? <HouseholdScreen /> : <Launcher />;
}
