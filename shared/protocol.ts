// The typed calls between the window and its host. Electron's IPC and serve's WebSocket both carry these.
import { z } from 'zod';
import type { Result } from './core/failure';
import type { Lane } from './jobs/registry';

const lane: z.ZodType<Lane> = z.enum(['preview', 'proof', 'background']);

/** What each call takes. The host checks every payload against these. */
export const callInputs = {
  greet: z.void(),
  runJob: z.object({ lane, name: z.string(), input: z.unknown() }),
};

interface CallOutputs {
  greet: Greeting;
  runJob: unknown;
}

export interface Greeting {
  /** How many background workers there are. */
  poolSize: number;
}

export type CallName = keyof typeof callInputs;
export type CallInput<Name extends CallName> = z.infer<(typeof callInputs)[Name]>;
export type CallOutput<Name extends CallName> = CallOutputs[Name];

/** What the host tells a window unasked. */
export type HostEvent = { type: 'fileChanged'; path: string };

/** One window's line to the host. In Electron the preload provides it. */
export interface Bridge {
  call(name: CallName, input: unknown): Promise<Result<unknown>>;
  listen(listener: (event: HostEvent) => void): void;
}
