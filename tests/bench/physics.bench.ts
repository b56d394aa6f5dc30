// The repaired stream with other games' physics, in caves that those physics find hard.
import { readColumns } from '#shared/kernel/cave/stream';
import { streamCave } from '#shared/terrains/cave/stream';
import { cave } from '../cave/caves';
import { race, type Figure } from './measure';

const SECONDS = 60;
const SPEED = 7;
const HILLS = 'tunnel(rand(260, 420), rand(300, 420)) + wave(rand(10, 40), 1)';
const CLIFFS = ['tunnel(rand(40, 800), 240)', 'tunnel(200, 600) + block(rand(0, 100), rand(0, 1), 60, 480)'];

const SIZE = { width: 72, height: 56 };
const HUNDREDTHS = { craft: { ...SIZE, gravity: 0.41, lift: 0.63, maxFall: 15, maxRise: 12 } };
const PER_SECOND = { craft: { ...HUNDREDTHS.craft, gravity: 983 / 3600, lift: 1501 / 3600 } };
const TAP = { craft: { ...SIZE, control: 'tap', gravity: 983 / 3600, impulse: 541 / 60, maxFall: 15 } };
const STEER = { craft: { ...SIZE, control: 'steer', steer: 401 / 60 } };
const SLIDING = { ...PER_SECOND, surfaces: { roof: 'slide', floor: 'slide', climb: 8 } };

export default function measure(): Figure[] {
  return [
    realTime('gravity 0.41 and lift 0.63', HUNDREDTHS, 1000),
    realTime('983 and 1,501 px/s²', PER_SECOND, 50),
    realTime('a tap', TAP),
    realTime('steering', STEER),
    realTime('sliding', SLIDING),
  ].flat();
}

function realTime(name: string, settings: object, atLeast?: number): Figure[] {
  return Object.entries({ hills: HILLS, cliffs: CLIFFS }).map(([terrain, shapes]) => {
    const preset = cave(shapes, { height: 1080, view: 1920, speeds: [SPEED], blend: 64, ...settings });
    let repaired = 0;
    const fly = () => {
      const stream = streamCave(preset, { seed: 7, speed: SPEED });
      repaired = 0;
      while (stream.column < SECONDS * preset.rate * SPEED) if (readColumns(stream, 128).repaired) repaired++;
    };
    const value = (SECONDS * 1000) / race({ fly }, 3).fly;
    return {
      name: `1080p stream with repair, times real time: ${name}, ${terrain}`,
      value,
      atLeast,
      detail: `${repaired} of 197 chunks repaired`,
    };
  });
}
