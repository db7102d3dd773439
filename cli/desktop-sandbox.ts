import { dirname, join } from "node:path";

/** The error that Chromium exits with when it has neither user namespaces nor a setuid sandbox helper. */
export const isSandboxError = (line: string): boolean =>
  /SUID sandbox helper binary|No usable sandbox/.test(line);

export function sandboxRemedy(binary: string): string {
  const helper = `'${join(dirname(binary), "chrome-sandbox").replaceAll("'", String.raw`'\''`)}'`;
  return `
This system restricts Electron's sandbox, as Ubuntu does from 24.04.
Install Tiltcade's .deb package instead, or run this once and start it again:

  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}
`;
}
