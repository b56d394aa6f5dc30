import { Refusal } from '../core/failure';

// Every place that runs shared code has these, but the language's own library does not declare them.
declare const TextDecoder: new (label: string, options: object) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };

const ENCODING_BY_MARK: Record<number, string> = { 0xff: 'utf-16le', 0xfe: 'utf-16be' };

/** A user's file as text: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder(ENCODING_BY_MARK[bytes[0]] ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`${name}: This is not UTF-8 or UTF-16 text. Save it as UTF-8.`);
  }
}

export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}
