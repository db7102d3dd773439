/** The logger is loaded only when there is a problem, since loading it slows the start noticeably. */
export function logProblem(...details: unknown[]): void {
  void import("electron-log/main").then(({ default: log }) => log.error(...details));
}
