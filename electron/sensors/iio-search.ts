import { accelerometerFolders, describeDevice, type IioDevice } from "./iio-device";

/** A device can show up before udev has given it its matrix and its place, so each is described twice. */
const looks = 2;

/** Finds the accelerometers. It is cheap to ask again, since it runs `udevadm` only after a change. */
export class IioSearch {
  private devices: IioDevice[] = [];
  private looksLeft = looks;

  constructor(private readonly root: string) {}

  /** Those that say they are in the screen come first. */
  async find(): Promise<IioDevice[]> {
    const folders = await accelerometerFolders(this.root);
    if (folders.join() !== this.devices.map(({ folder }) => folder).join()) this.forget();
    if (this.looksLeft > 0) {
      this.looksLeft--;
      this.devices = [];
      for (const folder of folders) this.devices.push(await describeDevice(folder));
    }
    const isInScreen = ({ half }: IioDevice): number => Number(half === "screen");
    return [...this.devices].sort((a, b) => isInScreen(b) - isInScreen(a));
  }

  /** For when a device has gone, since another may take its number. */
  forget(): void {
    this.looksLeft = looks;
  }
}
