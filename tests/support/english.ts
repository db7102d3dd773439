import { i18n } from "@lingui/core";
import { messages } from "../../assets/translations/en/page.po";

i18n.loadAndActivate({ locale: "en", messages });
