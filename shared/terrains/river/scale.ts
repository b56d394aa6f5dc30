// The built-in objects are made for a 7 by 13 plane. They grow with a larger one, so that the game stays the same.
import type { Layout, Sort } from '../../kernel/river/objects';

export interface Sized {
  columns: number;
  cell: number;
  craft: { width: number; height: number };
}

export const USUAL_CRAFT = { width: 7, height: 13 };
/** The narrowest map on which objects of the usual size leave room to fly. */
const NARROWEST_MAP = 160;

/** How many times their usual size the objects are: as many as the craft is, if the map is wide enough for that. */
export function scaleOf({ columns, cell, craft }: Sized): number {
  const ofCraft = Math.round(Math.min(craft.width / USUAL_CRAFT.width, craft.height / USUAL_CRAFT.height));
  return Math.max(1, Math.min(ofCraft, Math.floor((columns * cell) / NARROWEST_MAP)));
}

export function layoutOf(preset: Sized & { guarantee: { margin: number } }): Layout {
  const scale = scaleOf(preset);
  const sort = (kind: Sort['kind'], width: number, height: number): Sort => ({
    kind,
    width: width * scale,
    height: height * scale,
  });
  const ship = sort('ship', 20, 8);
  return {
    depot: sort('depot', 12, 22),
    scenery: sort('scenery', 14, 12),
    enemies: [ship, sort('helicopter', 12, 9), sort('jet', 12, 6)],
    slotLength: 32 * scale,
    bridgeDepth: 16 * scale,
    passingWidth: ship.width + 2 * (preset.craft.width + preset.guarantee.margin),
  };
}
