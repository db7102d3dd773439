import { render } from "preact";
import { loadSaves } from "./engine/players";
import { host } from "./host/host";
import { followDevice } from "./input/device";
import { listenToGamepads } from "./input/gamepad";
import { listenToKeyboard } from "./input/keyboard";
import { learnKeyLabels } from "./input/labels";
import { App } from "./shell/app";
import { applyAppearance, blockBrowserGestures } from "./ui/appearance";
import { loadFonts } from "./ui/loading";
import { acceptFiles } from "./shell/opened-files";
import { followRoute } from "./ui/router";

async function start(): Promise<void> {
  void loadFonts();
  await loadSaves();
  host.on("savesChanged", () => void loadSaves());
  applyAppearance();
  blockBrowserGestures();
  followDevice();
  learnKeyLabels();
  listenToKeyboard();
  listenToGamepads();
  followRoute();
  await acceptFiles();
  render(<App />, document.body);
}

void start();
