import { effect } from "@preact/signals";
import { render } from "preact";
import { loadSaves } from "../engine/players/players";
import { followMusic } from "../engine/sound/music-player";
import { languageChoice, languageFor, loadFonts, speak, systemRegion } from "../engine/text/language";
import { host, isDesktop } from "../host/host";
import { followDevice } from "../input/device";
import { watchDoublePresses } from "../input/double-press";
import { listenToGamepads } from "../input/gamepad";
import { listenToKeyboard } from "../input/keyboard";
import { learnLayout } from "../input/layout";
import { watchTaps } from "../input/taps";
import { applyAppearance, blockBrowserGestures } from "../ui/appearance";
import type { Game } from "../ui/game/contract";
import { followRoute } from "../ui/router";
import { restoreTabMemory } from "../ui/tab-memory";
import { followWindow } from "../ui/window-state";
import { App } from "./app";
import { OneTab } from "./one-tab";
import { acceptFiles } from "./routes/opened-files";
import { runAsWebApp } from "./web-app";

export async function startArcade(games: readonly Game[]): Promise<void> {
  const prepared = prepare();
  await Promise.all([prepared, acceptFiles(games, prepared)]);
  render(
    <OneTab>
      <App games={games} />
    </OneTab>,
    document.body,
  );
}

async function prepare(): Promise<void> {
  void loadFonts();
  const offered = host.request("languages", undefined);
  const speakChosen = async (choice: string): Promise<void> => {
    const language = languageFor(choice, await offered);
    void host.request("speak", { language });
    await speak(language);
  };
  restoreTabMemory();
  await loadSaves(host, speakChosen);
  effect(() => void speakChosen(languageChoice.value));
  systemRegion.value = (await offered).region;
  followWindow();
  applyAppearance();
  blockBrowserGestures();
  followDevice();
  followMusic();
  watchDoublePresses();
  watchTaps();
  learnLayout();
  listenToKeyboard();
  listenToGamepads();
  followRoute();
  if (!isDesktop) void runAsWebApp();
}
