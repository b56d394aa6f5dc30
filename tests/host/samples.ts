import { encodePng } from '#shared/files/png';

/** A small river preset with a comment in it. */
export function presetText(name = 'Brook', image?: string) {
  const tiles =
    image === undefined ? '' : `,\n  "tiles": { "tileset": { "image": ${JSON.stringify(image)} } }`;
  return `// Mine.
{
  "version": 2,
  "kind": "river",
  "name": ${JSON.stringify(name)},
  "biomes": [{ "name": "plain", "generator": "path" }]${tiles}
}
`;
}

export function greyPng(shade: number) {
  return Buffer.from(encodePng({ width: 16, height: 16, data: new Uint8Array(16 * 16 * 4).fill(shade) }));
}
