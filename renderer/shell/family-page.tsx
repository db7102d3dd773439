import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX } from "preact";
import type { Words } from "../engine/text/words";
import { redirect, route } from "../ui/router";
import { Button } from "../ui/widgets/button";
import type { IconName } from "../ui/widgets/icon";
import { Page } from "../ui/widgets/page";

const tabs: [section: string, icon: IconName, label: Words][] = [
  ["records", "chart", () => i18n.t("Records")],
  ["trophies", "trophy", () => i18n.t("Trophies")],
  ["household", "people", () => i18n.t("Leaderboard")],
];

interface FamilyPageProps {
  back?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The one page that keeps the books. Each tab has a route of its own. */
export function FamilyPage({ back = "/", tools, children }: FamilyPageProps): JSX.Element {
  const [shown] = route.value;
  return (
    <Page title={i18n.t("Family")} back={back} tools={tools}>
      <nav class="tabs" aria-label={i18n.t("Family")}>
        {tabs.map(([section, icon, label]) => (
          <Button
            key={section}
            icon={icon}
            aria-pressed={section === shown}
            data-first={section === shown || undefined}
            onClick={() => redirect(`/${section}`)}
          >
            {label()}
          </Button>
        ))}
      </nav>
      {children}
    </Page>
  );
}
