import { create } from 'zustand';
import { unwrap } from '#shared/core/failure';
import type { Bridge, CallInput, CallName, CallOutput } from '#shared/protocol';
import { socketBridge } from './socket';

declare global {
  interface Window {
    /** Put there by Electron's preload. */
    thalwegBridge?: Bridge;
  }
}

export const useConnection = create(() => ({ connected: true }));

const bridge = window.thalwegBridge ?? socketBridge((connected) => useConnection.setState({ connected }));

/** Throws a Refusal with the host's message if the call fails. */
export async function callHost<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<CallOutput<Name>> {
  return unwrap(await bridge.call(name, input)) as CallOutput<Name>;
}

/** Awaited here so that everything else can read it, and the stored values in it, at once. */
export const greeting = await callHost('greet', undefined);
