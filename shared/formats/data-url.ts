import { Refusal } from '../core/failure';

// Browsers and Node both have these, but the language's own library does not declare them.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

export function isDataUrl(image: string): boolean {
  return image.startsWith('data:');
}

export function toDataUrl(png: Uint8Array): string {
  return `data:image/png;base64,${btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''))}`;
}

export function fromDataUrl(url: string): Uint8Array {
  try {
    return Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (letter) => letter.charCodeAt(0));
  } catch {
    throw new Refusal('The embedded image is not valid base64.');
  }
}
