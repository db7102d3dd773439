import { host } from "../../host/host";

let holders = 0;

/** Keeps the screen on until every caller has called the function returned to it. */
export function keepAwake(): () => void {
  if (holders++ === 0) void host.request("keepAwake", { on: true });
  return () => {
    if (--holders === 0) void host.request("keepAwake", { on: false });
  };
}
