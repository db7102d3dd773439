/** Puts questions to a worker, so that thinking never holds up a frame. The worker starts on first use. */
export class Thinker<Question, Answer> {
  private worker: Worker | undefined;
  /** A worker answers in the order it was asked. */
  private waiting: { resolve: (answer: Answer) => void; reject: (error: Error) => void }[] = [];

  constructor(private readonly createWorker: () => Worker) {}

  ask(question: Question): Promise<Answer> {
    if (!this.worker) {
      this.worker = this.createWorker();
      this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.waiting.shift()?.resolve(data);
      this.worker.onerror = ({ message }) => this.waiting.shift()?.reject(new Error(message));
    }
    this.worker.postMessage(question);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** Frees the worker. Open questions are never answered. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting = [];
  }
}

/** The worker's side. */
export function answerWith<Question, Answer>(think: (question: Question) => Answer): void {
  addEventListener("message", ({ data }: MessageEvent<Question>) => postMessage(think(data)));
}
