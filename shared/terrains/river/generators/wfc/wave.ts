// Wave function collapse over any set of tiles: most constrained cell first, with propagation.
import type { Random } from '../../../../core/random';
import { LEFT, NEXT_ROW, pickTile, RIGHT, ROW_BEFORE, tilesWhere, type Model } from './model';

export class Wave {
  /** Each cell's set of tiles, and how many are in it. */
  private readonly options: Int32Array;
  private readonly counts: Uint16Array;

  /** A ring of the cells whose neighbours have yet to hear of a change. */
  private readonly queue: Int32Array;
  private readonly queued: Uint8Array;
  private head = 0;
  private tail: number;
  private contradicted = false;

  /** Undecided cells by their number of options. An entry is stale if its cell's count has moved on. */
  private byCount: number[][] = [];
  private fewest = 2;

  /** Each loss since the first choice, so that it can be undone: where in `options`, then which tiles. */
  private trail = new Int32Array(4096);
  private trailLength = 0;

  constructor(
    private readonly model: Model,
    private readonly columns: number,
    rows: number,
  ) {
    const size = columns * rows;
    const everything = tilesWhere(model, () => true);
    this.options = new Int32Array(size * model.words);
    this.counts = new Uint16Array(size).fill(model.weights.length);
    this.queue = new Int32Array(1 << (32 - Math.clz32(size)));
    this.queued = new Uint8Array(size).fill(1);
    this.tail = size;
    for (let cell = 0, at = 0; cell < size; cell++) {
      this.queue[cell] = cell;
      for (let word = 0; word < model.words; word++) this.options[at++] = everything[word];
    }
  }

  /** Leaves a cell only the tiles in this set. */
  restrict(cell: number, tiles: Int32Array): void {
    for (let word = 0; word < tiles.length; word++) this.narrow(cell, word, tiles[word]);
  }

  /**
   * A tile for every cell, or `undefined` if none is found. A contradiction takes back the last choice, and
   * twice as many each time until the search gets further. It gives up after taking back one for each cell.
   */
  collapse(random: Random): Uint16Array | undefined {
    if (!this.propagate()) return undefined;
    const { model, options, counts } = this;
    this.byCount = Array.from({ length: model.weights.length + 1 }, () => []);
    for (let cell = counts.length; cell--;) this.file(cell);

    const choices: number[] = [];
    let [furthest, retreat, patience] = [0, 1, counts.length];
    for (let cell = this.mostConstrained(); cell >= 0; cell = this.mostConstrained()) {
      const tile = pickTile(model, options, cell * model.words, random());
      choices.push(this.trailLength);
      for (let word = 0; word < model.words; word++)
        this.narrow(cell, word, word === tile >> 5 ? 1 << tile : 0);
      if (this.propagate()) continue;
      retreat = choices.length > furthest ? 1 : Math.min(2 * retreat, choices.length);
      furthest = Math.max(furthest, choices.length);
      if ((patience -= retreat) < 0) return undefined;
      this.undoTo(choices.splice(-retreat)[0]);
    }
    return counts.map((_, cell) => pickTile(model, options, cell * model.words, 0));
  }

  private propagate(): boolean {
    const { queue, queued } = this;
    for (; this.head !== this.tail; this.head = (this.head + 1) & (queue.length - 1)) {
      const cell = queue[this.head];
      queued[cell] = 0;
      if (this.contradicted) continue;
      this.file(cell);
      this.tellNeighbours(cell);
    }
    return !this.contradicted;
  }

  private tellNeighbours(cell: number): void {
    const { options, columns } = this;
    const { words, around } = this.model;
    const column = cell % columns;
    for (let word = 0; word < words; word++) {
      let right = 0;
      let left = 0;
      let next = 0;
      let before = 0;
      for (let own = 0; own < words; own++) {
        for (
          let set = options[cell * words + own], byte = own * 4;
          set;
          set = (set >> 8) & 0xffffff, byte++
        ) {
          const entry = ((byte * 256 + (set & 255)) * words + word) * 4;
          right |= around[entry + RIGHT];
          left |= around[entry + LEFT];
          next |= around[entry + NEXT_ROW];
          before |= around[entry + ROW_BEFORE];
        }
      }
      const at = cell * words + word;
      const row = columns * words;
      if (column < columns - 1 && options[at + words] & ~right) this.narrow(cell + 1, word, right);
      if (column > 0 && options[at - words] & ~left) this.narrow(cell - 1, word, left);
      if (at + row < options.length && options[at + row] & ~next) this.narrow(cell + columns, word, next);
      if (at >= row && options[at - row] & ~before) this.narrow(cell - columns, word, before);
    }
  }

  private narrow(cell: number, word: number, allowed: number): void {
    const at = cell * this.model.words + word;
    const lost = this.options[at] & ~allowed;
    if (!lost) return;
    this.options[at] ^= lost;
    if ((this.counts[cell] -= countBits(lost)) === 0) this.contradicted = true;
    if (this.byCount.length > 0) this.note(at, lost);
    if (this.queued[cell]) return;
    this.queued[cell] = 1;
    this.queue[this.tail] = cell;
    this.tail = (this.tail + 1) & (this.queue.length - 1);
  }

  private note(at: number, lost: number): void {
    if (this.trailLength === this.trail.length) {
      const longer = new Int32Array(4 * this.trail.length);
      longer.set(this.trail);
      this.trail = longer;
    }
    this.trail[this.trailLength++] = at;
    this.trail[this.trailLength++] = lost;
  }

  private undoTo(length: number): void {
    while (this.trailLength > length) {
      const lost = this.trail[--this.trailLength];
      const at = this.trail[--this.trailLength];
      const cell = Math.floor(at / this.model.words);
      this.options[at] |= lost;
      this.counts[cell] += countBits(lost);
      this.file(cell);
    }
    this.contradicted = false;
  }

  private file(cell: number): void {
    const count = this.counts[cell];
    if (count < 2 || count >= this.byCount.length) return;
    this.byCount[count].push(cell);
    if (count < this.fewest) this.fewest = count;
  }

  /** Of the cells with fewest options, the one that changed last. -1 once all are decided. */
  private mostConstrained(): number {
    for (; this.fewest < this.byCount.length; this.fewest++) {
      for (const cells = this.byCount[this.fewest]; cells.length > 0;) {
        const cell = cells.pop()!;
        if (this.counts[cell] === this.fewest) return cell;
      }
    }
    return -1;
  }
}

function countBits(set: number): number {
  const pairs = (set - ((set >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
