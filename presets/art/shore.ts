// Draws the built-in shore and writes its rules. Run `npx tsx presets/art/shore.ts`, then `npm run format`.
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { embedPng } from '#shared/files/dataUrl';
import { fittingFlips } from '#shared/kernel/tiles/rules';
import { compileRules } from '#shared/tiles/compile';
import { ALL_LAND, NEIGHBOURHOODS, squareBit, writePattern } from '#shared/tiles/neighbourhood';
import type { Variant, Rule } from '#shared/tiles/rule';
import { PALETTES, type Palette } from '#shared/tiles/shore/palettes';
import { drawShore, SIZE, type Drawing } from './banks';
import { COLOURS } from './colours';
import { GROUND, PROPS, WATER } from './props';

const COLUMNS = 16;
/** The eight neighbours, clockwise from the top left. */
const RING = [0, 1, 2, 5, 8, 7, 6, 3].map((square) => squareBit(square % 3, Math.floor(square / 3)));
/** A river mostly runs up the screen, so those banks would repeat the most. */
const VERSIONS: Record<number, number> = { 0o007: 4, 0o700: 4, 0o111: 2, 0o444: 2 };

function design(palette: Palette): { drawings: Drawing[]; rules: Rule[] } {
  const drawings: Drawing[] = [];
  const add = (tiles: Drawing[], weights: number[] = []): Variant[] =>
    tiles.map((tile, index) => {
      const id = drawings.push(tile) - 1;
      return weights[index] === undefined || weights[index] === 1 ? id : { id, weight: weights[index] };
    });
  const exactly = (land: number): string[] => writePattern({ care: ALL_LAND, land });

  const rules: Rule[] = [
    { when: exactly(ALL_LAND), tiles: add(GROUND[palette], [5, 3, 2, 2, 3, 0.5, 0.5, 0.25]) },
    { when: exactly(0), tiles: add(WATER, [12, 1, 1, 1, 1, 1, 0.25, 0.25]) },
  ];

  // One unbroken bank crosses nearly every shore cell of a river. These get a lit tile each.
  for (const filling of [ALL_LAND, 0]) {
    for (let length = 1; length <= 5; length++) {
      for (let start = 0; start < 8; start++) {
        const arc = [...RING, ...RING].slice(start, start + length).reduce((sum, bit) => sum + bit);
        const around = filling ^ arc;
        const versions = Array.from({ length: VERSIONS[arc] ?? 1 }, (_, version) =>
          drawShore(around, around + version * NEIGHBOURHOODS, true),
        );
        rules.push({ when: exactly(around), tiles: add(versions) });
      }
    }
  }

  // Spits, necks and specks are rare, so one tile serves for all the flips and turns of each.
  for (let around = 0; around < NEIGHBOURHOODS; around++) {
    if (compileRules({ rules }).some((rule) => fittingFlips(rule, around).length > 0)) continue;
    const tiles = add([drawShore(around, around, false)]);
    rules.push({ when: exactly(around), tiles, flipX: true, rotate: true });
  }

  const { inland, bank, shallows } = PROPS[palette];
  const decoration: Rule[] = [
    {
      when: ['###', '###', '###'],
      tiles: add(inland, [4, 2, 2, 1, 1, 2, 1, 0.5]),
      through: true,
      chance: 0.11,
    },
    { when: ['##~', '##~', '##~'], tiles: add(bank), flipX: true, through: true, chance: 0.2 },
    { when: ['#~~', '#~~', '#~~'], tiles: add(shallows), flipX: true, through: true, chance: 0.12 },
  ];
  return { drawings, rules: [...decoration, ...rules] };
}

/** An indexed PNG, whose entry 0 is clear. */
function encodeSheet(drawings: Drawing[], colours: Record<string, string>): Uint8Array {
  const inks = Object.keys(colours);
  const [width, height] = [COLUMNS * SIZE, Math.ceil(drawings.length / COLUMNS) * SIZE];
  const data = Uint8Array.from({ length: width * height }, (_, pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const drawing = drawings.at(Math.floor(y / SIZE) * COLUMNS + Math.floor(x / SIZE));
    return inks.indexOf(drawing?.(x % SIZE, y % SIZE) ?? '') + 1;
  });
  const entries = inks.map((ink) => [...Buffer.from(`${colours[ink].slice(1)}ff`, 'hex')]);
  return encode(
    { width, height, data, channels: 1, palette: [[0, 0, 0, 0], ...entries] },
    { zlib: { level: 9 } },
  );
}

const write = (path: string, content: string | Uint8Array): void =>
  writeFileSync(new URL(path, import.meta.url), content);

const images: Record<string, string> = {};
for (const palette of PALETTES) {
  const png = encodeSheet(design(palette).drawings, COLOURS[palette]);
  write(`${palette}.png`, png);
  images[palette] = embedPng(png);
}
write('../../shared/tiles/shore/images.json', JSON.stringify(images));
write('../../shared/tiles/shore/rules.json', JSON.stringify(design('meadow').rules));
