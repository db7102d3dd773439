import { i18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";

/** The tools always speak English, which needs no catalogue: each message's ID is its text. */
export function useCompiledEnglish(): void {
  i18n.setMessagesCompiler(compileMessage).loadAndActivate({ locale: "en", messages: {} });
}
