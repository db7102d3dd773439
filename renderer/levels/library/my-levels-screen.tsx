import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tidyName } from "../../engine/text/plain-text";
import { Button } from "../../ui/widgets/button";
import { Page } from "../../ui/widgets/page";
import { Picture } from "../../ui/widgets/picture";
import { TextDialog } from "../../ui/widgets/text-dialog";
import { paintEmptyPage } from "../art/pictures";
import { formatOf } from "../files/level-format";
import type { LevelKind } from "../level-kind";
import { levelPaths } from "../way-back";
import { LevelCard, openEditor } from "./level-card";
import { LevelPages, pageSize, turnPage } from "./level-pages";
import { keptLevelLimit, looseDrafts } from "./own-levels";
import { myLevels, type OwnLevel } from "./saves";

const listName = "my levels";

function named(levels: OwnLevel[], query: string): OwnLevel[] {
  const wanted = query.toLowerCase();
  return query ? levels.filter(({ name }) => name.toLowerCase().includes(wanted)) : levels;
}

export function MyLevelsScreen({ kinds }: { kinds: readonly LevelKind[] }): JSX.Element {
  const [query, setQuery] = useState("");
  const [isFinding, setFinding] = useState(false);

  const all = [...looseDrafts(), ...myLevels.value];
  const find = (text: string): void => {
    const wanted = tidyName(text);
    if (named(all, wanted).length === 0)
      throw new Error(i18n.t("No level has “{text}” in its name.", { text: wanted }));
    setQuery(wanted);
    turnPage(listName, 0);
  };

  return (
    <Page
      title={i18n.t("My levels")}
      back={levelPaths.menu}
      theme="maze"
      tools={
        <Button primary icon="plus" data-first onClick={() => openEditor()}>
          {i18n.t("New level")}
        </Button>
      }
    >
      {all.length === 0 ? (
        <div class="sheet stack no-levels">
          <Picture paint={paintEmptyPage} />
          <p>{i18n.t("Nothing here yet. Draw a level in the editor and press Keep.")}</p>
        </div>
      ) : (
        <LevelPages
          listName={listName}
          items={named(all, query)}
          cardFor={(level) => <LevelCard key={level.id} kind={formatOf(kinds, level)} level={level} />}
          tools={
            (all.length > pageSize || query) && (
              <>
                <p class="muted">
                  {i18n.t("{count, number} of at most {most, number} kept", {
                    count: myLevels.value.length,
                    most: keptLevelLimit,
                  })}
                </p>
                <Button
                  icon={query ? "list" : "search"}
                  onClick={() => (query ? find("") : setFinding(true))}
                >
                  {query ? i18n.t("Show all") : i18n.t("Find")}
                </Button>
              </>
            )
          }
        />
      )}
      {isFinding && (
        <TextDialog
          title={i18n.t("Find a level")}
          label={i18n.t("Part of its name")}
          action={i18n.t("Find")}
          onSubmit={find}
          onClose={() => setFinding(false)}
        />
      )}
    </Page>
  );
}
