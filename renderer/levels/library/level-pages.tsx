import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX } from "preact";
import { clamp } from "../../engine/drawing/motion";
import { recallInTab, rememberInTab } from "../../ui/tab-memory";
import { IconButton } from "../../ui/widgets/button";

/** Each card paints its level, so only a page of them exists at a time. Twelve fill two, three or four columns. */
export const pageSize = 12;

export function turnPage(listName: string, page: number): void {
  rememberInTab(`page of ${listName}`, String(page));
}

interface LevelPagesProps<Item> {
  /** The tab remembers the page under this name. */
  listName: string;
  items: readonly Item[];
  cardFor: (item: Item) => JSX.Element;
  /** Shown beside the pager. */
  tools?: ComponentChildren;
}

export function LevelPages<Item>({ listName, items, cardFor, tools }: LevelPagesProps<Item>): JSX.Element {
  const pages = Math.max(1, Math.ceil(items.length / pageSize));
  const page = clamp(Number(recallInTab(`page of ${listName}`) ?? 0), 0, pages - 1);
  const turnBy = (step: number): void => turnPage(listName, (page + step + pages) % pages);
  return (
    <>
      {/* A new key starts each page at its top. */}
      <ul key={page} class="my-levels">
        {items.slice(page * pageSize, (page + 1) * pageSize).map(cardFor)}
      </ul>
      {(pages > 1 || tools) && (
        <nav class="row pager" aria-label={i18n.t("Pages")}>
          {tools}
          <IconButton
            icon="back"
            label={i18n.t("Previous page")}
            disabled={pages === 1}
            onClick={() => turnBy(-1)}
          />
          <span aria-live="polite">{i18n.t("Page {page} of {pages}", { page: page + 1, pages })}</span>
          <IconButton
            icon="next"
            label={i18n.t("Next page")}
            disabled={pages === 1}
            onClick={() => turnBy(1)}
          />
        </nav>
      )}
    </>
  );
}
