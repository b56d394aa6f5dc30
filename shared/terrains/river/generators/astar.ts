/** A cell that costs this much cannot be entered. */
export const WALL = 0;

// The open set is a ring of stacks, one for each estimate: a step adds at most 255 and 1 for the distance.
const RING = 512;
const tops = new Int32Array(RING);

// Working memory, kept between searches. An entry of a stack is a cell, and the entry beneath it.
let spent = new Int32Array(0);
let cameFrom = spent;
let entries = spent;

/**
 * The cheapest path between two cells of a grid, moving left, right, up or down, with both ends. Each
 * cell's byte is the cost of entering it. Empty if there is no way.
 */
export function findPath(costs: Uint8Array, columns: number, start: number, goal: number): number[] {
  const size = costs.length;
  if (spent.length < size) {
    spent = new Int32Array(size);
    cameFrom = new Int32Array(size);
    entries = new Int32Array(8 * size + 4);
  }
  spent.fill(0x7fffffff, 0, size);
  tops.fill(0);

  const goalColumn = goal % columns;
  const goalRow = (goal - goalColumn) / columns;
  let estimate = 0;
  let used = 0;
  let waiting = 0;

  function open(cell: number, from: number, closer: boolean): void {
    const cost = costs[cell];
    if (cost === WALL || spent[from] + cost >= spent[cell]) return;
    spent[cell] = spent[from] + cost;
    cameFrom[cell] = from;
    push(cell, (estimate + cost + (closer ? -1 : 1)) % RING);
  }

  function push(cell: number, stack: number): void {
    used += 2;
    entries[used] = cell;
    entries[used + 1] = tops[stack];
    tops[stack] = used;
    waiting++;
  }

  spent[start] = 0;
  push(start, 0);
  for (; waiting > 0; waiting--) {
    while (tops[estimate] === 0) estimate = (estimate + 1) % RING;
    const cell = entries[tops[estimate]];
    tops[estimate] = entries[tops[estimate] + 1];
    if (cell === goal) return trace(start, goal);

    const column = cell % columns;
    const row = (cell - column) / columns;
    if (column > 0) open(cell - 1, cell, column > goalColumn);
    if (column < columns - 1) open(cell + 1, cell, column < goalColumn);
    if (row > 0) open(cell - columns, cell, row > goalRow);
    if (cell + columns < size) open(cell + columns, cell, row < goalRow);
  }
  return [];
}

function trace(start: number, goal: number): number[] {
  const path = [goal];
  for (let cell = goal; cell !== start;) path.push((cell = cameFrom[cell]));
  return path.reverse();
}
