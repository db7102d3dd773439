import * as v from "valibot";
import { fileKinds, maxSaveLength, type OpenedFile } from "./file-kinds";
import { type Language, languageIds } from "./languages";
import type { BridgeRole } from "./sensors/bridge";
import type { SensorEvent } from "./sensors/sensor";

const saveName = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}(\.[a-z0-9-]{1,40})?$/));
const saveText = v.pipe(v.string(), v.maxLength(maxSaveLength));
const saveWrite = v.object({
  name: saveName,
  text: saveText,
  /** Backups to make before writing: each copies the present file to its own name plus a suffix. */
  asides: v.array(v.object({ copy: v.picklist(["main", "backup"]), suffix: saveName })),
});
const fileKind = v.picklist(Object.keys(fileKinds) as (keyof typeof fileKinds)[]);

/** Everything the page may ask of the main process, with the payload each request must have. */
export const requestSchemas = {
  readSaves: v.object({ owner: saveName }),
  /** Writes all of these saves, or none of them. */
  writeSaves: v.object({ writes: v.array(saveWrite) }),
  listOwners: v.undefined(),
  removeSaves: v.object({ owner: saveName }),
  takeOpenedFile: v.undefined(),
  chooseFile: v.object({ kind: fileKind }),
  saveFile: v.object({ kind: fileKind, name: v.pipe(v.string(), v.maxLength(200)), text: saveText }),
  copyText: v.object({ text: saveText }),
  toggleFullScreen: v.undefined(),
  /** The language that best suits the system, the locale of its region, and any that the environment forces. */
  languages: v.undefined(),
  /** For the native menu and dialogs. */
  speak: v.object({ language: v.picklist(languageIds) }),
  keepAwake: v.object({ on: v.boolean() }),
  holdRotation: v.object({ on: v.boolean() }),
  /** Whether holding it changes a setting of the whole desktop, which needs the player's consent. */
  isRotationLockShared: v.undefined(),
  sensorRole: v.undefined(),
  /** Whether the screen's angle is reported the wrong way round, as it is under Wayland. */
  isAngleReversed: v.undefined(),
  watchSensor: v.object({ on: v.boolean() }),
  sensorReport: v.undefined(),
};

export type SaveWrite = v.InferOutput<typeof saveWrite>;

/** A copy is absent when there is no such file, and null when there is one that cannot be read. */
export interface SaveCopies {
  main?: string | null;
  backup?: string | null;
}

interface Replies {
  readSaves: Record<string, SaveCopies>;
  listOwners: string[];
  languages: { system?: Language; region: string; forced?: Language };
  takeOpenedFile: OpenedFile | undefined;
  chooseFile: OpenedFile | undefined;
  saveFile: boolean;
  isRotationLockShared: boolean;
  sensorRole: BridgeRole;
  isAngleReversed: boolean;
  sensorReport: string;
}

/** What the page needs before it can show anything. It comes inside a new window's first page, to save the asking. */
export interface FirstAnswers {
  languages: Replies["languages"];
  /** By owner. */
  saves: Record<string, Replies["readSaves"]>;
}

export interface Events {
  fileWaiting: undefined;
  navigate: string;
  sensor: SensorEvent;
}

export type RequestName = keyof typeof requestSchemas;
export type Payload<Name extends RequestName> = v.InferOutput<(typeof requestSchemas)[Name]>;
export type Reply<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : void;
export type Handlers = {
  [Name in RequestName]: (payload: Payload<Name>) => Reply<Name> | Promise<Reply<Name>>;
};

/** What the preload gives the page. The browser version implements the same. */
export interface Bridge {
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Reply<Name>>;
  /** Returns the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void;
}
