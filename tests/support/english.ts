import { useEnglish } from "../../renderer/engine/language";

useEnglish();
