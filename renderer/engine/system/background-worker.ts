import { i18n } from "@lingui/core";
import { type Endpoint, releaseProxy, type Remote, wrap } from "comlink";
import { notify } from "./notices";

/** What this needs of a Worker. */
export type Thread = Endpoint & { terminate(): void };

interface Running<Jobs> {
  thread: Thread;
  jobs: Remote<Jobs>;
  /** Ends the pending calls, which a dead thread would never answer. */
  openCalls: Set<(reason: "failed" | "stopped") => void>;
}

const restartDelayMs = 300;

/** Runs jobs off the main thread, so that thinking never holds up a frame. The thread starts on first use. */
export class BackgroundWorker<Jobs> {
  private running: Running<Jobs> | undefined;
  private stopCount = 0;

  constructor(private readonly startThread: () => Thread) {}

  /** A thread that fails is reported, started again and asked once more. Undefined if that fails too, or after `stop`. */
  async run<Answer>(job: (jobs: Remote<Jobs>) => Promise<Answer>): Promise<Answer | undefined> {
    const { stopCount } = this;
    let reply = await this.call(job);
    if (reply === "failed") {
      notify(i18n.t("A background task failed, and is being started again."), "problem");
      await new Promise((resolve) => setTimeout(resolve, restartDelayMs));
      if (stopCount === this.stopCount) reply = await this.call(job);
    }
    return typeof reply === "object" ? reply.answer : undefined;
  }

  /** Frees the thread. */
  stop(): void {
    this.stopCount++;
    this.end(this.running, "stopped");
  }

  private call<Answer>(
    job: (jobs: Remote<Jobs>) => Promise<Answer>,
  ): Promise<{ answer: Answer } | "failed" | "stopped"> {
    const running = (this.running ??= this.start());
    return new Promise((resolve) => {
      running.openCalls.add(resolve);
      job(running.jobs).then(
        (answer) => {
          running.openCalls.delete(resolve);
          resolve({ answer });
        },
        () => this.end(running, "failed"),
      );
    });
  }

  private start(): Running<Jobs> {
    const thread = this.startThread();
    const running: Running<Jobs> = { thread, jobs: wrap<Jobs>(thread), openCalls: new Set() };
    thread.addEventListener("error", () => this.end(running, "failed"));
    return running;
  }

  private end(running: Running<Jobs> | undefined, reason: "failed" | "stopped"): void {
    if (!running || running !== this.running) return;
    this.running = undefined;
    // Comlink would otherwise hold the thread for ever, and through its listeners the screen that started it.
    running.jobs[releaseProxy]();
    running.thread.terminate();
    for (const endCall of running.openCalls) endCall(reason);
  }
}
