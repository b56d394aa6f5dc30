import { DOWN, LEFT, LIFT, RIGHT, UP, type Buttons } from '../playable/buttons';

/** Buttons and how many ticks they were held for, in turn: `[0, 12, 1, 5]` is 12 ticks up, then 5 down. */
export type Inputs = number[];

export function appendInput(inputs: Inputs, buttons: Buttons): void {
  if (inputs[inputs.length - 2] === buttons) inputs[inputs.length - 1]++;
  else inputs.push(buttons, 1);
}

export function countTicks(inputs: Inputs): number {
  return inputs.reduce((ticks, value, at) => (at % 2 ? ticks + value : ticks), 0);
}

/** Gives each tick's buttons in turn, and none once the inputs run out. */
export function readInputs(inputs: Inputs): () => Buttons {
  let at = 0;
  let used = 0;
  return () => {
    if (used === inputs[at + 1]) {
      at += 2;
      used = 0;
    }
    used++;
    return inputs[at] ?? 0;
  };
}

const ROUTE_BUTTONS: Record<string, Buttons> = { 0: 0, 1: LIFT, L: LEFT, '-': 0, R: RIGHT, U: UP, D: DOWN };

/** The inputs that fly a proof's route, with `held` down throughout. */
export function inputsOfRoute(route: string, held: Buttons = 0): Inputs {
  const inputs: Inputs = [];
  for (const move of route) appendInput(inputs, ROUTE_BUTTONS[move] | held);
  return inputs;
}
