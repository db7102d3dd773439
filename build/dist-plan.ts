const choosesTargets = /^(--(linux|win|windows|mac|macos|dir)|-[lwmo]+)(=|$)/;
const choosesProcessor = /^--(x64|arm64|armv7l)$/;

export interface DistPlan {
  /** For electron-builder. */
  args: string[];
  leavesOutDeb: boolean;
}

/** The Linux targets are listed here and not in the configuration, since the deb needs a homepage. */
export function planDist(given: string[], platform: NodeJS.Platform, homepage: string | undefined): DistPlan {
  const needsTargets = platform === "linux" && !given.some((word) => choosesTargets.test(word));
  const targets = needsTargets ? ["--linux", ...(homepage ? ["deb"] : []), "AppImage", "tar.gz"] : [];
  const processors =
    needsTargets && !given.some((word) => choosesProcessor.test(word)) ? ["--x64", "--arm64"] : [];
  const metadata = homepage ? [`-c.extraMetadata.homepage=${homepage}`] : [];
  return {
    args: [...targets, ...processors, "--publish", "never", ...metadata, ...given],
    leavesOutDeb: needsTargets && !homepage,
  };
}
