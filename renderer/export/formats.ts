// What the Export dialog says about each format.
import { Braces, FileCode, Gamepad2, Image, Map, Rows3, ScrollText, type LucideIcon } from 'lucide-react';
import type { ExportFormat } from '#shared/export/request';
import type { Preset } from '#shared/preset/preset';

export interface FormatChoice {
  format: ExportFormat;
  label: string;
  icon: LucideIcon;
  /** Follows the preset's file name. */
  suffix: string;
  about: string;
  /** Heads the snippet, unless that is the command that writes the same file. */
  use?: string;
}

const TERRAIN_SUFFIX = '.terrain.json';

export const GENERATOR_CHOICES: FormatChoice[] = [
  {
    format: 'json',
    label: 'JSON',
    icon: Braces,
    suffix: '.export.json',
    use: 'In your game',
    about: 'The whole generator as strict JSON, with its art embedded. A game loads it with thalweg/runtime.',
  },
  {
    format: 'js',
    label: 'JavaScript module',
    icon: FileCode,
    suffix: '.js',
    use: 'In your game',
    about: 'One small module with no imports, holding only the code that this preset needs, repair included.',
  },
  {
    format: 'html',
    label: 'Playable page',
    icon: Gamepad2,
    suffix: '.html',
    use: 'In a web page',
    about:
      'The game with this preset in one offline file. Testers can save their runs, and Balance opens them.',
  },
  {
    format: 'godot',
    label: 'Godot script',
    icon: ScrollText,
    suffix: '.gd',
    use: 'In Godot, with a terrain file exported too',
    about:
      "One GDScript file for Godot 3 and 4, tested in 3. It loads a terrain file and picks a river's tiles as Thalweg does.",
  },
];

export const STRETCH_CHOICES: FormatChoice[] = [
  {
    format: 'png',
    label: 'Picture',
    icon: Image,
    suffix: '.png',
    about: "A PNG of this seed's terrain at the art's own size.",
  },
  {
    format: 'tmj',
    label: 'Tiled map',
    icon: Map,
    suffix: '.tmj',
    about: 'Tile layers, objects and collision shapes, with the sheet written beside the map.',
  },
  {
    format: 'terrain',
    label: 'Terrain file',
    icon: Rows3,
    suffix: TERRAIN_SUFFIX,
    about: "This seed's terrain as plain numbers, for any engine. thalweg check proves it.",
  },
];

interface Use {
  kind: Preset['kind'];
  /** The exported file's name, and the preset's. */
  file: string;
  presetFile: string;
  seed: number;
  speed: number;
  from: number;
  length: number;
}

/** Something to paste that puts the export to use. */
export function snippetFor(format: ExportFormat, use: Use): string {
  const { kind, file, presetFile, seed, speed, from, length } = use;
  const path = JSON.stringify(`./${file}`);
  const slice = kind === 'cave' ? '{ roof, floor, rocks }' : '{ row, bridge }';
  const stream = (call: string): string =>
    `const terrain = ${call}{ seed: ${seed}, speed: ${speed} });\nconst ${slice} = terrain.next();`;
  switch (format) {
    case 'json': {
      const create = kind === 'cave' ? 'createCave' : 'createRiver';
      return `import { ${create} } from "thalweg/runtime";\nimport preset from ${path} with { type: "json" };\n\n${stream(`${create}(preset, `)}`;
    }
    case 'js':
      return `import { createTerrain } from ${JSON.stringify(`./${file.replace(/[%#?]/g, encodeURIComponent)}`)};\n\n${stream('createTerrain(')}`;
    case 'html':
      return `<iframe src="${encodeURIComponent(file)}" width="640" height="640" allow="gamepad"></iframe>`;
    case 'godot': {
      const then =
        kind === 'cave'
          ? 'var roof = Thalweg.wall_polygon(terrain, "roof", 0, 128)'
          : 'var tiles = Thalweg.tile_terrain(terrain)';
      const [script, terrain] = [file, file.replace(/\.gd$/, TERRAIN_SUFFIX)].map((name) =>
        JSON.stringify(`res://${name}`),
      );
      return `var Thalweg = load(${script})\nvar terrain = Thalweg.load_terrain(${terrain})\n${then}`;
    }
    default: {
      const extra = format === 'terrain' ? '' : `${from > 0 ? ` --from ${from}` : ''} --format ${format}`;
      return `thalweg generate ${shellWord(presetFile)} --seed ${seed} --speed ${speed} --length ${length}${extra} -o ${shellWord(file)}`;
    }
  }
}

function shellWord(name: string): string {
  const path = name.startsWith('-') ? `./${name}` : name;
  return /^[\p{L}\p{N}_./-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
