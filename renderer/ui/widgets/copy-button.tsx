import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { notify } from "../../engine/system/notices";
import { host } from "../../host/host";
import { Button } from "./button";

export function CopyButton({
  label,
  text,
}: {
  label: string;
  text: () => string | Promise<string>;
}): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), 2000) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = (): void =>
    void Promise.resolve(text())
      .then((ready) => host.request("copyText", { text: ready }))
      .then(
        () => setCopied(true),
        () => notify(i18n.t("The browser did not allow copying."), "problem"),
      );
  return (
    <Button icon={isCopied ? "check" : "copy"} onClick={copy}>
      {isCopied ? i18n.t("Copied") : label}
    </Button>
  );
}
