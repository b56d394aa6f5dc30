// All that the proof knows of a control. A mode is what the craft remembers between holds, which is its speed
// if it has inertia. A move is one input held from one mode, and is numbered `mode * inputs + input`.
import type { Control } from '../controls';

export interface Table {
  inputs: number;
  /** The ticks for which an input is held. */
  hold: number;
  /** The speed of each mode. */
  speeds: number[];
  /** The mode that each move ends in. */
  next: number[];
  /** How far each move has gone across after 0, 1, … `hold` ticks. */
  shifts: number[];
  /** Between holds, the craft is always a multiple of this from where it started. */
  stride: number;
}

/** Mode 0 has the speed `v`, and the others are all that can be reached from it. */
export function createTable(control: Control, hold: number, v: number): Table {
  const { inputs, inertia } = control;
  const table: Table = { inputs, hold, speeds: [v], next: [], shifts: [], stride: 1 };
  for (let mode = 0; mode < table.speeds.length; mode++) {
    for (let input = 0; input < inputs; input++) {
      let speed = table.speeds[mode];
      let shift = 0;
      table.shifts.push(0);
      for (let tick = 0; tick < hold; tick++) {
        speed = control.accelerate(control, speed, input);
        shift += speed;
        table.shifts.push(shift);
      }
      if (!inertia) {
        table.stride = Math.max(table.stride, shift);
        speed = v;
      }
      if (table.speeds.indexOf(speed) < 0) table.speeds.push(speed);
      table.next.push(table.speeds.indexOf(speed));
    }
  }
  return table;
}
