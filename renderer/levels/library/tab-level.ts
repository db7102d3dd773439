import * as v from "valibot";
import { savesInUse } from "../../engine/saves/save";
import { recallInTab, rememberInTab } from "../../ui/tab-memory";
import { ownLevelSchema } from "./saves";

const tabLevelSchema = v.object({
  id: v.string(),
  /** As this tab last drew it. Tabs share the saved drafts, so another may since have changed that one. */
  draft: v.optional(ownLevelSchema),
});

/** The level that this tab has in its editor. */
export type TabLevel = v.InferOutput<typeof tabLevelSchema>;

const key = (): string => `level in the editor of ${savesInUse().player.owner}`;

export function tabLevel(): TabLevel | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), tabLevelSchema), recallInTab(key()));
  return parsed.success ? parsed.output : undefined;
}

export function setTabLevel(level: TabLevel): void {
  rememberInTab(key(), JSON.stringify(level));
}
