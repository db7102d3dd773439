const choosesTargets = /^(--(linux|win|windows|mac|macos|dir)|-[lwmo]+)(=|$)/;

export interface DistPlan {
  /** For electron-builder. */
  args: string[];
  leavesOutDeb: boolean;
}

/** The Linux targets are listed here and not in the configuration, since the deb needs a homepage. */
export function planDist(given: string[], platform: NodeJS.Platform, homepage: string | undefined): DistPlan {
  const needsTargets = platform === "linux" && !given.some((word) => choosesTargets.test(word));
  const targets = needsTargets ? ["--linux", ...(homepage ? ["deb"] : []), "AppImage", "tar.gz"] : [];
  const metadata = homepage ? [`-c.extraMetadata.homepage=${homepage}`] : [];
  return {
    args: [...targets, "--publish", "never", ...metadata, ...given],
    leavesOutDeb: needsTargets && !homepage,
  };
}
