import type { Range } from '../../../core/numbers';
import { clamp } from '../../../kernel/numbers';
import { CONTROLS } from '../../../proof/controls';
import { settingKnobs, type Entry, type Knob } from '../../common/knobs';
import { fastestOf, topSpeed } from '../../common/speeds';
import { caveBiome, cavePreset, type CavePreset } from '../schema';

const RAMP: Entry[] = [
  ['ramp.from', -1],
  ['ramp.to', -1],
];

export function caveSettingKnobs(preset: CavePreset): Knob[] {
  const { craft, surfaces, ramp } = preset;
  const settings = CONTROLS[craft.control].numbers.map((key): Entry => [`craft.${key}`]);
  if (surfaces.roof === 'slide' || surfaces.floor === 'slide') settings.push(['surfaces.climb', 1]);
  if (ramp) settings.push(...RAMP, ['ramp.over', ramp.to < ramp.from ? -1 : 1]);
  settings.push(['blend', 1]);

  // No speed may be more than the craft's width.
  const speeds: Range = [0, topSpeed(preset)];
  const bounds: Record<string, Range | undefined> = {
    'craft.width': [Math.ceil(fastestOf(preset)), Infinity],
    'ramp.from': speeds,
    'ramp.to': speeds,
  };
  return settingKnobs(preset, cavePreset, settings, () => caveBiome, [['weight']]).map((knob) => {
    const [least, most] = bounds[knob.path.join('.')] ?? [-Infinity, Infinity];
    const reach = knob.reach.map(([low, high]): Range => [clamp(low, least, most), clamp(high, least, most)]);
    return { ...knob, reach };
  });
}
