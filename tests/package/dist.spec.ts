import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { configureBuildCommand, createYargs, normalizeOptions } from "electron-builder/out/builder.js";
import { planDist } from "../../build/dist-plan";
import { findHomepage } from "../../build/homepage";
import { signingArguments } from "../../build/windows/signing";
import { scratchFolder } from "../support/files";

function homepageOf(remote, given = "") {
  const [checkout, folder] = [process.cwd(), scratchFolder()];
  execFileSync("git", ["init", "-q", folder]);
  if (remote) execFileSync("git", ["-C", folder, "remote", "add", "origin", remote]);
  process.env.TILTCADE_HOMEPAGE = given;
  process.chdir(folder);
  try {
    return findHomepage();
  } finally {
    process.chdir(checkout);
    delete process.env.TILTCADE_HOMEPAGE;
  }
}

test("the homepage comes from the environment or the remote, without its password, or there is none", () => {
  for (const remote of [
    "git@example.org:a/b.git",
    "ssh://git@example.org:2222/a/b",
    "https://me:secret@example.org/a/b.git/",
  ])
    expect(homepageOf(remote)).toBe("https://example.org/a/b");
  for (const remote of ["", "/srv/b.git", "file:///srv/b", "C:/b"])
    expect(homepageOf(remote)).toBeUndefined();
  expect(homepageOf("git@example.org:a/b.git", "https://example.com")).toBe("https://example.com");
  expect(() => homepageOf("", "example.com")).toThrow("TILTCADE_HOMEPAGE");
});

test("the deb is left out only for want of a homepage, and chosen targets are kept", () => {
  const plan = (...given) => `${planDist(...given).args.join(" ")} ${planDist(...given).leavesOutDeb}`;
  expect(plan([], "linux", undefined)).toBe("--linux AppImage tar.gz --x64 --arm64 --publish never true");
  expect(plan(["--arm64"], "linux", undefined)).toBe("--linux AppImage tar.gz --publish never --arm64 true");
  expect(plan([], "linux", "URL")).toMatch(/^--linux deb AppImage tar.gz .*homepage=URL false$/);
  expect(plan(["--linux", "dir"], "linux", undefined)).toBe("--publish never --linux dir false");
  expect(plan([], "win32", undefined)).toBe("--publish never false");
});

test("Azure signs when it is set up, and half a set-up is refused", () => {
  const env = {
    AZURE_SIGNING_ENDPOINT: "https://example.org",
    AZURE_SIGNING_ACCOUNT: "account",
    AZURE_SIGNING_PROFILE: "profile",
    AZURE_SIGNING_PUBLISHER: "Smith, Jones & Co",
  };
  const { config } = normalizeOptions(configureBuildCommand(createYargs()).parse(signingArguments(env)));
  expect(config.win.azureSignOptions).toEqual({
    endpoint: "https://example.org",
    codeSigningAccountName: "account",
    certificateProfileName: "profile",
    publisherName: "Smith, Jones & Co",
  });
  expect(signingArguments({ AZURE_SIGNING_ACCOUNT: "" })).toEqual([]);
  expect(() => signingArguments({ ...env, AZURE_SIGNING_PROFILE: "" })).toThrow("AZURE_SIGNING_PROFILE");
});
