import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { addCompanions, languageChoice } from "../../engine/text/language";
import { languageIds, languages } from "../../host/host";
import { Button } from "../../ui/widgets/button";

export function LanguageSettings(): JSX.Element {
  useEffect(() => addCompanions("names"), []);
  return (
    <div class="sheet pairs">
      <Button aria-pressed={languageChoice.value === "system"} onClick={() => languageChoice.set("system")}>
        {i18n.t("As the system")}
      </Button>
      {languageIds.map((id) => (
        <Button
          key={id}
          lang={id}
          aria-pressed={languageChoice.value === id}
          onClick={() => languageChoice.set(id)}
        >
          {languages[id]}
        </Button>
      ))}
    </div>
  );
}
