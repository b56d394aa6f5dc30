import { Rectangle } from 'pixi.js';
import type { Stretch } from '#shared/core/course';
import { paintColumn, REACH, type Scenery } from '#shared/terrains/cave/paint';
import { Bitmap } from '../../views/Bitmap';

/** Where the cave lies, in the units of the layer's parent. */
export interface CavePlacement {
  /** The top left of column 0. It may be millions of units off screen. */
  x: number;
  y: number;
  /** Units to a pixel of the cave. */
  zoom: number;
}

/** A texture in which each row holds one column of the cave, at the column's number modulo `size`. */
interface Ring {
  pixels: Uint32Array;
  size: number;
  rows: number;
  stride: number;
}

const SIZE_STEP = 64;

/** Shows a cave as one quad near the origin. Scrolling paints only the columns that come into view. */
export class CaveLayer {
  private readonly bitmap = new Bitmap('repeat');
  readonly view = this.bitmap.view;
  private ring?: Ring;
  private painted?: Stretch & { cave: Scenery };

  /** Call it for each frame. Give another `cave` object whenever a column that was shown has changed. */
  draw(cave: Scenery, columns: Stretch, { x, y, zoom }: CavePlacement): void {
    // About one texel to each unit, however tall the cave is.
    const stride = Math.max(1, Math.round(1 / zoom));
    const from = Math.max(0, Math.floor(columns.from / stride));
    const to = Math.ceil(columns.to / stride);
    this.view.renderable = to > from;
    if (to <= from) return;

    const ring = this.ringFor(to - from, Math.ceil(cave.height / stride), stride);
    this.paint(cave, ring, { from, to });
    const { texture } = this.view;
    texture.frame.copyFrom(new Rectangle(0, from % ring.size, ring.rows, to - from));
    texture.update();
    const scale = zoom * stride;
    this.bitmap.filterFor(scale);
    // Turned on its side, as the texture is.
    this.view.rotation = Math.PI / 2;
    this.view.scale.set((cave.height * zoom) / ring.rows, -scale);
    this.view.position.set(x + from * scale, y);
  }

  destroy(): void {
    this.bitmap.destroy();
  }

  private paint(cave: Scenery, { pixels, size, rows, stride }: Ring, { from, to }: Stretch): void {
    const old = this.painted?.cave === cave ? this.painted : { from: 0, to: 0 };
    if (from === old.from && to === old.to) return;
    for (let column = from; column < to; column++) {
      // The last few were painted without their neighbours, if those were not known yet.
      if (column >= old.from && column < old.to - REACH) continue;
      const at = (column % size) * rows;
      paintColumn(cave, column * stride, pixels.subarray(at, at + rows), stride);
    }
    this.painted = { cave, from, to };
    this.bitmap.show({ width: rows, height: size, data: new Uint8Array(pixels.buffer) });
  }

  private ringFor(columns: number, rows: number, stride: number): Ring {
    const { ring } = this;
    if (ring?.rows === rows && ring.stride === stride && ring.size >= columns) return ring;
    const size = (Math.floor(columns / SIZE_STEP) + 1) * SIZE_STEP;
    const pixels = new Uint32Array(size * rows);
    this.painted = undefined;
    return (this.ring = { pixels, size, rows, stride });
  }
}
