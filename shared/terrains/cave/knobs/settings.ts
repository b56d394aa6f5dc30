import { settingKnobs, type Entry, type Knob } from '../../common/knobs';
import { caveBiome, cavePreset, type CavePreset } from '../schema';

const SETTINGS: Entry[] = [
  ['craft.gravity'],
  ['craft.lift'],
  ['craft.maxFall'],
  ['craft.maxRise'],
  ['blend', 1],
];

export function caveSettingKnobs(preset: CavePreset): Knob[] {
  return settingKnobs(preset, cavePreset, SETTINGS, () => caveBiome, [['weight']]);
}
