import { Bitmap } from '../../../views/Bitmap';
import type { Projection } from '../../../views/camera';

/** A grid of a river's cells, its lowest row first, and the colour of each value that a cell can have. */
export interface Cells {
  values: Uint8Array;
  colours: Uint32Array;
  columns: number;
  /** A cell's size, and how far upstream the grid starts, in pixels. */
  cell: number;
  from: number;
}

/** Shows cells as flat squares, one texel each. */
export class CellLayer {
  private readonly bitmap = new Bitmap();
  readonly view = this.bitmap.view;
  private painted?: Cells;

  draw(cells: Cells, { x, y, zoom }: Projection): void {
    const { values, colours, columns, cell, from } = cells;
    if (this.painted?.values !== values || this.painted.colours !== colours) {
      const data = new Uint8Array(Uint32Array.from(values, (value) => colours[value]).buffer);
      this.bitmap.show({ width: columns, height: values.length / columns, data });
      this.painted = cells;
    }
    this.view.scale.set(cell * zoom, -cell * zoom);
    this.view.position.set(x, y - from * zoom);
  }

  destroy(): void {
    this.bitmap.destroy();
  }
}
