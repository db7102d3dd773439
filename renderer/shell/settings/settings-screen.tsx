import { i18n } from "@lingui/core";
import type { ComponentType, JSX } from "preact";
import { at } from "../../engine/rules/lists";
import type { Words } from "../../engine/text/words";
import { host } from "../../host/host";
import { cameFrom, redirect } from "../../ui/router";
import { Button, IconButton } from "../../ui/widgets/button";
import type { IconName } from "../../ui/widgets/icon";
import { Page } from "../../ui/widgets/page";
import { ComfortSettings } from "./comfort-settings";
import { ControlSettings } from "./control-settings";
import { LanguageSettings } from "./language-settings";
import { PlayerSettings } from "./player-settings";
import { TiltSettings } from "./tilt-settings";

const tabs: { id: string; label: Words; Tab: ComponentType; icon?: IconName }[] = [
  { id: "comfort", label: () => i18n.t("Sound and sight"), Tab: ComfortSettings },
  { id: "tilt", label: () => i18n.t("Tilt"), Tab: TiltSettings },
  { id: "controls", label: () => i18n.t("Controls"), Tab: ControlSettings },
  { id: "players", label: () => i18n.t("Players"), Tab: PlayerSettings },
  { id: "language", label: () => i18n.t("Language"), Tab: LanguageSettings, icon: "globe" },
];

export function SettingsScreen({ tab }: { tab?: string }): JSX.Element {
  const shown = tabs.find(({ id }) => id === tab) ?? at(tabs, 0);
  return (
    <Page
      title={i18n.t("Settings")}
      back={cameFrom()}
      class="narrow"
      tools={
        <IconButton
          icon="expand"
          label={i18n.t("Full screen")}
          onClick={() => void host.request("toggleFullScreen", undefined)}
        />
      }
    >
      <nav class="tabs" aria-label={i18n.t("Settings")}>
        {tabs.map(({ id, label, icon }) => (
          <Button
            key={id}
            icon={icon}
            aria-pressed={id === shown.id}
            data-first={id === shown.id || undefined}
            onClick={() => redirect(`/settings/${id}`)}
          >
            {label()}
          </Button>
        ))}
      </nav>
      <shown.Tab />
    </Page>
  );
}
