// Small files in other editors' formats.
import { LAYOUTS, SPARE } from '#shared/tiles/layouts';

export function tsx(body: string, attributes = 'tilewidth="16" tileheight="16" columns="12"') {
  return `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="shore" ${attributes}>
 <image source="art/shore.png" width="192" height="64"/>
 ${body}
</tileset>`;
}

export function wangSet(name: string, type: string, wangIds: Record<number, string>) {
  const tiles = Object.entries(wangIds).map(
    ([id, wangid]) => `<wangtile tileid="${id}" wangid="${wangid}"/>`,
  );
  return `<wangset name="${name}" type="${type}" tile="-1"><wangcolor name="Grass" color="#0f0"/>${tiles.join('\n')}</wangset>`;
}

export const GODOT_MASKS = LAYOUTS[1].masks.flat();

export const BLOB_TSX = tsx(
  `<wangsets>${wangSet(
    'Rivière &amp; shore',
    'mixed',
    Object.fromEntries(
      GODOT_MASKS.flatMap((mask, id) =>
        mask === SPARE
          ? []
          : [[id, Array.from({ length: 8 }, (_, point) => (mask & (1 << point) ? 1 : 2)).join()]],
      ),
    ),
  )}${wangSet('Paths', 'edge', { 3: '1,0,0,0,1,0,0,0' })}</wangsets>`,
);

/** Tile 7 is the only one that can be seen through. */
export function ldtk(rules: object[], group: object = {}) {
  const full = rules.map((rule, index) => ({
    uid: 100 + index,
    active: true,
    size: 1,
    pattern: [3],
    tileRectsIds: [[1]],
    breakOnMatch: true,
    outOfBoundsValue: null,
    ...rule,
  }));
  const values = [
    { value: 3, groupUid: 1 },
    { value: 4, groupUid: 0 },
  ];
  const layers = [
    { identifier: 'Ground', uid: 1, intGridValues: values, autoRuleGroups: [] },
    {
      identifier: 'Shore',
      uid: 2,
      autoSourceLayerDefUid: 1,
      tilesetDefUid: 9,
      autoRuleGroups: [{ name: 'Banks', active: true, rules: full, ...group }],
    },
  ];
  const art = { uid: 9, relPath: 'shore.png', pxWid: 70, tileGridSize: 16, spacing: 1, padding: 2 };
  const tilesets = [{ ...art, cachedPixelData: { opaqueTiles: '11111110' } }];
  return JSON.stringify({ jsonVersion: '1.5.3', defs: { layers, tilesets }, levels: [] }, null, 1);
}
