import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../engine/drawing/motion";
import { tidyName } from "../../engine/text/plain-text";
import { recallInTab, rememberInTab } from "../../ui/tab-memory";
import { Button, IconButton } from "../../ui/widgets/button";
import { Page } from "../../ui/widgets/page";
import { Picture } from "../../ui/widgets/picture";
import { TextDialog } from "../../ui/widgets/text-dialog";
import { paintEmptyPage } from "../art/pictures";
import { formatOf } from "../files/level-format";
import type { LevelKind } from "../level-kind";
import { levelPaths } from "../way-back";
import { LevelCard, openEditor } from "./level-card";
import { keptLevelLimit, looseDrafts, recoverTabDraft } from "./own-levels";
import { myLevels, type OwnLevel } from "./saves";

/** Each card paints its level, so only a page of them exists at a time. Twelve fill two, three or four columns. */
const pageSize = 12;
const pageKey = "page of my levels";

function named(levels: OwnLevel[], query: string): OwnLevel[] {
  const wanted = query.toLowerCase();
  return query ? levels.filter(({ name }) => name.toLowerCase().includes(wanted)) : levels;
}

export function MyLevelsScreen({ kinds }: { kinds: readonly LevelKind[] }): JSX.Element {
  const [query, setQuery] = useState("");
  const [isFinding, setFinding] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(recoverTabDraft, []);

  const all = [...looseDrafts(), ...myLevels.value];
  const levels = named(all, query);
  const pages = Math.max(1, Math.ceil(levels.length / pageSize));
  const page = clamp(Number(recallInTab(pageKey) ?? 0), 0, pages - 1);
  const turnTo = (wanted: number): void => {
    rememberInTab(pageKey, String((wanted + pages) % pages));
    list.current?.scrollTo(0, 0);
  };
  const find = (text: string): void => {
    const wanted = tidyName(text);
    if (named(all, wanted).length === 0)
      throw new Error(i18n.t("No level has “{text}” in its name.", { text: wanted }));
    setQuery(wanted);
    turnTo(0);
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
        <ul ref={list} class="my-levels">
          {levels.slice(page * pageSize, (page + 1) * pageSize).map((level) => (
            <LevelCard key={level.id} kind={formatOf(kinds, level)} level={level} />
          ))}
        </ul>
      )}
      {(all.length > pageSize || query) && (
        <nav class="row pager" aria-label={i18n.t("Pages")}>
          <p class="muted">
            {i18n.t("{count, number} of at most {most, number} kept", {
              count: myLevels.value.length,
              most: keptLevelLimit,
            })}
          </p>
          <Button icon={query ? "list" : "search"} onClick={() => (query ? find("") : setFinding(true))}>
            {query ? i18n.t("Show all") : i18n.t("Find")}
          </Button>
          <IconButton
            icon="back"
            label={i18n.t("Previous page")}
            disabled={pages === 1}
            onClick={() => turnTo(page - 1)}
          />
          <span aria-live="polite">{i18n.t("Page {page} of {pages}", { page: page + 1, pages })}</span>
          <IconButton
            icon="next"
            label={i18n.t("Next page")}
            disabled={pages === 1}
            onClick={() => turnTo(page + 1)}
          />
        </nav>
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
