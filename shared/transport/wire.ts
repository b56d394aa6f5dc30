// Messages as bytes, for the WebSocket. It carries what Electron's structured clone carries of plain data.
// A frame is the length of a JSON outline, the outline, and then the bytes of each typed array in it.
// cbor-x and msgpackr change some text: they drop a leading U+FEFF, replace a lone surrogate and rename a
// `__proto__` key. cbor2 keeps those, but turns a Map into an object and is over 30 times slower.
import { decodeText, encodeText } from '../files/text';

const TYPED_ARRAYS = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};
type TypedName = keyof typeof TYPED_ARRAYS;

/** In an outline every array is one of these, so no user's data can be mistaken for a tag. */
type Tagged =
  | ['list' | 'set' | 'map', unknown[]]
  | ['number', string]
  | ['undefined']
  | ['typed', TypedName, from: number, to: number];

const PREFIX = 4;

export function encodeFrame(message: unknown): Uint8Array<ArrayBuffer> {
  const blocks: { at: number; bytes: Uint8Array }[] = [];
  let size = 0;

  function outline(value: unknown): unknown {
    if (value === undefined) return ['undefined'];
    if (typeof value === 'number' && !Number.isFinite(value)) return ['number', String(value)];
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return ['list', Array.from(value, outline)];
    if (value instanceof Set) return ['set', Array.from(value, outline)];
    if (value instanceof Map) return ['map', Array.from(value, outline)];
    if (!ArrayBuffer.isView(value)) return mapValues(value, outline);
    blocks.push({ at: size, bytes: new Uint8Array(value.buffer, value.byteOffset, value.byteLength) });
    return ['typed', (value as Uint8Array)[Symbol.toStringTag], size, (size += value.byteLength)];
  }

  const head = encodeText(JSON.stringify(outline(message)));
  const frame = new Uint8Array(PREFIX + head.length + size);
  new DataView(frame.buffer).setUint32(0, head.length);
  frame.set(head, PREFIX);
  for (const { at, bytes } of blocks) frame.set(bytes, PREFIX + head.length + at);
  return frame;
}

export function decodeFrame(frame: Uint8Array): unknown {
  const body = PREFIX + new DataView(frame.buffer, frame.byteOffset, frame.byteLength).getUint32(0);

  function restore(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (!Array.isArray(value)) return mapValues(value, restore);
    const tagged = value as Tagged;
    switch (tagged[0]) {
      case 'undefined':
        return undefined;
      case 'number':
        return Number(tagged[1]);
      case 'list':
        return tagged[1].map(restore);
      case 'set':
        return new Set(tagged[1].map(restore));
      case 'map':
        return new Map(tagged[1].map(restore) as [unknown, unknown][]);
      case 'typed': {
        // The copy gives each array an aligned buffer of its own.
        const { buffer } = new Uint8Array(frame.subarray(body + tagged[2], body + tagged[3]));
        return new TYPED_ARRAYS[tagged[1]](buffer);
      }
    }
  }
  return restore(JSON.parse(decodeText(frame.subarray(PREFIX, body), 'The message')));
}

/** Copies only an object in which something changes. Most of a preset's do not, and one is sent for each edit. */
function mapValues(object: object, change: (value: unknown) => unknown): object {
  let mapped = object as Record<string, unknown>;
  for (const key of Object.keys(object)) {
    const value = change(mapped[key]);
    if (value === mapped[key]) continue;
    if (mapped === object) mapped = { ...mapped };
    mapped[key] = value;
  }
  return mapped;
}
