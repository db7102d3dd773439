import { mazeFormat } from "../../renderer/games/maze/level-format";
import { courseFormat } from "../../renderer/games/roll/level-format";
import * as files from "../../renderer/levels/files/level-file";
import { formatOf } from "../../renderer/levels/files/level-format";

const formats = [mazeFormat, courseFormat];

export const readLevel = (text) => files.readLevel(text, formats);
export const readDraft = (text) => files.readDraft(text, formats);
export const writeLevel = (level) => files.writeLevel(level, formatOf(formats, level));
