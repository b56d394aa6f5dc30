import { BufferImageSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { paintColumn, REACH, type Scenery } from '#shared/terrains/cave/paint';
import type { Stretch } from '#shared/core/course';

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
  // Turned on its side, as the texture is.
  readonly view = new Sprite({ rotation: Math.PI / 2 });
  private ring?: Ring;
  private painted?: Stretch & { cave: Scenery };

  /** Call it for each frame. Give another `cave` object whenever a column that was shown has changed. */
  draw(cave: Scenery, columns: Stretch, { x, y, zoom }: CavePlacement): void {
    const stride = 2 ** Math.max(0, Math.round(-Math.log2(zoom)));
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
    const scaleMode = scale < 1 ? 'linear' : 'nearest';
    if (texture.source.scaleMode !== scaleMode) {
      texture.source.scaleMode = scaleMode;
      texture.source.style.update();
    }
    this.view.scale.set((cave.height * zoom) / ring.rows, -scale);
    this.view.position.set(x + from * scale, y);
  }

  destroy(): void {
    const owned = this.ring !== undefined;
    this.view.destroy({ texture: owned, textureSource: owned });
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
    this.view.texture.source.update();
  }

  private ringFor(columns: number, rows: number, stride: number): Ring {
    const { ring } = this;
    if (ring?.rows === rows && ring.stride === stride && ring.size >= columns) return ring;
    const size = (Math.floor(columns / SIZE_STEP) + 1) * SIZE_STEP;
    const pixels = new Uint32Array(size * rows);
    const source = new BufferImageSource({
      resource: new Uint8Array(pixels.buffer),
      width: rows,
      height: size,
      format: 'rgba8unorm',
      alphaMode: 'premultiplied-alpha',
      addressModeV: 'repeat',
    });
    const old = ring && this.view.texture;
    this.view.texture = new Texture({ source, frame: new Rectangle(0, 0, rows, size), dynamic: true });
    old?.destroy(true);
    this.painted = undefined;
    return (this.ring = { pixels, size, rows, stride });
  }
}
