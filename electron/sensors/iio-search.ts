import { accelerometerFolders, describeDevice, type IioDevice } from "./iio-device";

/** A device can appear before udev has set its mount matrix and location, so each is read twice. */
const readsPerDevice = 2;

/** Finds the accelerometers. It is cheap to ask again, since it runs `udevadm` only after a change. */
export class IioSearch {
  private devices: IioDevice[] = [];
  private readsLeft = readsPerDevice;

  constructor(private readonly root: string) {}

  /** Those that say they are in the screen come first. */
  async find(): Promise<IioDevice[]> {
    const folders = await accelerometerFolders(this.root);
    if (folders.join() !== this.devices.map(({ folder }) => folder).join()) this.forget();
    if (this.readsLeft > 0) {
      this.readsLeft--;
      this.devices = [];
      for (const folder of folders) this.devices.push(await describeDevice(folder));
    }
    const isInScreen = ({ half }: IioDevice): number => Number(half === "screen");
    return [...this.devices].sort((a, b) => isInScreen(b) - isInScreen(a));
  }

  /** Makes the next search read every device again. Call it when one has gone, since another may take its number. */
  forget(): void {
    this.readsLeft = readsPerDevice;
  }
}
