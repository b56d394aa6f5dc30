import { create } from 'zustand';
import { unwrap } from '#shared/core/failure';
import type { CallInput, CallName, CallOutput, DesktopBridge } from '#shared/protocol';
import { callOverSocket } from './socket';

declare global {
  interface Window {
    thalwegDesktop?: DesktopBridge<File>;
  }
}

/** Put there by Electron's preload, and absent in a browser. */
export const desktop = window.thalwegDesktop;

export const useConnection = create(() => ({ connected: true }));

const call = desktop?.call ?? callOverSocket((connected) => useConnection.setState({ connected }));

/** Throws a Refusal with the host's message if the call fails. */
export async function callHost<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<CallOutput<Name>> {
  return unwrap(await call(name, input)) as CallOutput<Name>;
}

/** Awaited here so that everything else can read it, and the stored values in it, at once. */
export const greeting = await callHost('greet', undefined);
