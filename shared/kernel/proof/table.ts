import type { Control } from '../controls';
import { FAR } from '../numbers';
import { hash } from '../random';
import type { Slides, Table } from './track';

/** The modes found so far, with a chain of them for each hash. A link is a mode's number plus 1. */
interface ModeIndex {
  control: Control;
  modes: number[];
  heads: Int32Array;
  links: number[];
}

/** Of a craft that starts at rest. */
export function createTable(control: Control, slides: Slides | undefined, hold: number): Table {
  return tableFrom(control, slides, hold, 0, 0, FAR);
}

/** Mode 0 has the speed `v` and the last input `before`. The others are all that it can reach in so many `holds`. */
export function tableFrom(
  control: Control,
  slides: Slides | undefined,
  hold: number,
  v: number,
  before: number,
  holds: number,
): Table {
  const { inputs } = control;
  const modes: number[] = [];
  const reached: number[] = [];
  const index: ModeIndex = { control, modes, heads: new Int32Array(control.speedCount), links: [] };
  const table: Table = { inputs, hold, modes, reached, next: [], shifts: [], stride: 1, slides };
  findMode(index, v, before);
  if (slides !== undefined) table.rests = findRests(index, hold);

  for (let mode = 0; mode < modes.length; mode++) {
    if (mode === 0 || mode === reached[reached.length - 1]) reached.push(modes.length);
    if (reached.length > holds) break;
    for (let input = 0; input < inputs; input++) {
      let speed = modes[mode] >> 1;
      let shift = 0;
      table.shifts.push(0);
      for (let tick = 0; tick < hold; tick++) {
        speed = control.accelerate(control, speed, input, tick === 0 ? modes[mode] & 1 : input);
        shift += speed;
        table.shifts.push(shift);
      }
      table.next.push(findMode(index, speed, input));
      if (!control.inertia && slides === undefined) table.stride = Math.max(table.stride, shift);
    }
  }
  return table;
}

function findRests(index: ModeIndex, hold: number): number[] {
  const { control } = index;
  const rests: number[] = [];
  for (let input = 0; input < control.inputs; input++) {
    let speed = 0;
    for (let tick = 0; tick <= hold; tick++) {
      rests.push(findMode(index, speed, input));
      speed = control.accelerate(control, speed, input, input);
    }
  }
  return rests;
}

/** Adds the mode if it is new. */
function findMode(index: ModeIndex, v: number, input: number): number {
  const { control, modes, heads, links } = index;
  const key = (control.inertia ? 2 * v : 0) + (control.latch ? input : 0);
  const head = hash(0, key) % heads.length;
  for (let link = heads[head]; link > 0; link = links[link - 1]) if (modes[link - 1] === key) return link - 1;
  modes.push(key);
  links.push(heads[head]);
  heads[head] = modes.length;
  return modes.length - 1;
}
