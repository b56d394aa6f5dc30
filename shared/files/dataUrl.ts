// Art that is embedded in a preset as a data: URL.
import { Refusal } from '../core/failure';

declare function atob(base64: string): string;
declare function btoa(binary: string): string;

export function isEmbedded(image: string): boolean {
  return image.startsWith('data:');
}

export function embeddedBytes(url: string): Uint8Array<ArrayBuffer> {
  try {
    const binary = atob(url.replace(/^data:[^,]*;base64,/, ''));
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch {
    throw new Refusal('The embedded image is damaged: it is not a base64 data: URL.');
  }
}

export function embedPng(bytes: Uint8Array): string {
  return `data:image/png;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}
