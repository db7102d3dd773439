import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { dismiss, notices } from "../engine/system/notices";
import { IconButton } from "../ui/widgets/button";
import { Icon } from "../ui/widgets/icon";

/** A row of the layout rather than a pop-up, so that it never covers a control. */
export function NoticeBar(): JSX.Element {
  return (
    <section class="notices" aria-label={i18n.t("Notices")} aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class={`notice ${notice.tone}`}>
          <Icon name={notice.tone === "info" ? "info" : "warning"} />
          <p role={notice.tone === "info" ? undefined : "alert"}>{notice.text}</p>
          <IconButton icon="close" label={i18n.t("Dismiss")} onClick={() => dismiss(notice.text)} />
        </div>
      ))}
    </section>
  );
}
