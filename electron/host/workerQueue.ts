import { Worker } from 'node:worker_threads';
import { messageOf, Refusal, unwrap, type Result } from '#shared/core/failure';
import { WORKER_FILE } from './paths';

// Left alone, V8 grows its nursery to 48 MB during any long job, and gains no speed by it.
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 6 };

export interface JobRequest {
  name: string;
  input: unknown;
}

export interface QueueOptions {
  size: number;
  /** Milliseconds after which a job counts as hung. Without it, a job may take as long as it likes. */
  patience?: number;
  lowPriority?: boolean;
  workerFile?: string;
}

/** Workers that share one queue. Each starts when first needed and is replaced if it crashes or hangs. */
export class WorkerQueue {
  private readonly workers = new Set<Worker>();
  /** Free places, with or without a worker. The last freed is used first, so its caches are warm. */
  private readonly free: (Worker | undefined)[];
  private readonly waiting: ((worker: Worker | undefined) => void)[] = [];
  private closed = false;

  constructor(private readonly options: QueueOptions) {
    this.free = Array.from({ length: options.size });
  }

  /** A job cannot be interrupted, so `cancelled` ends the worker that is running it. */
  async run(request: JobRequest, cancelled?: AbortSignal): Promise<unknown> {
    let worker = await this.takePlace();
    try {
      // A job is a function of its input, so one lost with its worker is simply run once more.
      for (let retried = false; ; retried = true) {
        if (this.closed) throw new Refusal('Thalweg is closing.');
        if (cancelled?.aborted) throw new Refusal('The job was cancelled.');
        if (!worker || !this.workers.has(worker)) worker = this.start();
        const result = await this.ask(worker, request, cancelled).catch((error: unknown) => {
          if (retried) throw new Refusal(`The generator stopped and was restarted: ${messageOf(error)}`);
        });
        if (result) return unwrap(result);
      }
    } finally {
      const next = this.waiting.shift();
      if (next) next(worker);
      else this.free.push(worker);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.workers].map((worker) => worker.terminate()));
  }

  private async takePlace(): Promise<Worker | undefined> {
    return this.free.length > 0 ? this.free.pop() : new Promise((resolve) => this.waiting.push(resolve));
  }

  private start(): Worker {
    const { workerFile = WORKER_FILE, lowPriority } = this.options;
    const worker = new Worker(workerFile, { workerData: { lowPriority }, resourceLimits: RESOURCE_LIMITS });
    const forget = (): void => void this.workers.delete(worker);
    this.workers.add(worker.on('error', forget).on('exit', forget));
    return worker;
  }

  /** Rejects only if the worker is lost. */
  private ask(worker: Worker, request: JobRequest, cancelled?: AbortSignal): Promise<Result<unknown>> {
    const { patience } = this.options;
    return new Promise((resolve, reject) => {
      const stopListening = (): void => {
        clearTimeout(timer);
        cancelled?.removeEventListener('abort', cancel);
        worker.off('message', answer).off('error', lose).off('exit', exit);
      };
      const answer = (result: Result<unknown>): void => {
        stopListening();
        resolve(result);
      };
      const lose = (error: unknown): void => {
        stopListening();
        this.workers.delete(worker);
        void worker.terminate();
        reject(error);
      };
      const exit = (): void => lose('Its thread ended.');
      const cancel = (): void => lose('The job was cancelled.');
      cancelled?.addEventListener('abort', cancel);
      const timer =
        patience && setTimeout(lose, patience, `It gave no answer in ${patience / 1000} seconds.`);
      worker.on('message', answer).on('error', lose).on('exit', exit).postMessage(request);
    });
  }
}
