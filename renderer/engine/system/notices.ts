import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** A warning stays until it is dismissed; anything else goes when the player leaves the screen. */
  tone: "info" | "problem" | "warning";
}

export const notices = signal<readonly Notice[]>([]);

export function notify(text: string, tone: Notice["tone"] = "info"): void {
  const kept = notices.peek().filter((notice) => notice.text !== text && notice.tone === "warning");
  notices.value = [...kept, { text, tone }];
}

export function dismiss(text: string): void {
  notices.value = notices.peek().filter((notice) => notice.text !== text);
}

export function clearPassingNotices(): void {
  notices.value = notices.peek().filter(({ tone }) => tone === "warning");
}

/** For an error whose message is meant for the player. */
export function notifyProblem({ message }: Error): void {
  notify(message, "problem");
}
