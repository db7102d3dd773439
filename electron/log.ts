/** The logger loads with the first problem, since loading it costs every start a noticeable time. */
export function logProblem(...details: unknown[]): void {
  void import("electron-log/main").then(({ default: log }) => log.error(...details));
}
