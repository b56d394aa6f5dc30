import type { MouseEvent, ReactNode } from 'react';
import { tileOrigin, tilesAlong, type Sheet } from '#shared/tiles/sheet';
import { PictureCanvas } from '../ui/PictureCanvas';

/** Some tiles to draw a box round: `across` by `down` of them, from `tile`. */
export interface Outline {
  tile: number;
  kind: 'chosen' | 'used';
  across?: number;
  down?: number;
}

interface SheetViewProps {
  sheet: Sheet;
  outlines: Outline[];
  grid?: boolean;
  onPick: (tile: number) => void;
}

/** The whole image, as large as its container allows, with its grid and outlines laid over it. */
export function SheetView({ sheet, outlines, grid, onPick }: SheetViewProps): ReactNode {
  const { picture, tileSize, margin, spacing } = sheet;
  const pitch = tileSize + spacing;
  const columns = Math.min(sheet.columns, tilesAlong(picture.width, sheet));
  const rows = tilesAlong(picture.height, sheet);

  const pick = (event: MouseEvent): void => {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const [column, row] = [event.clientX - left, event.clientY - top].map((offset) =>
      Math.floor(((offset * picture.width) / width - margin) / pitch),
    );
    if (column >= 0 && column < columns && row >= 0 && row < rows) onPick(row * sheet.columns + column);
  };
  const edges = (tiles: number): number[] =>
    Array.from({ length: tiles }, (_, at) => [margin + at * pitch, margin + at * pitch + tileSize]).flat();
  const lines = [
    ...new Set(edges(columns).map((x) => `M${x} ${margin}v${rows * pitch - spacing}`)),
    ...new Set(edges(rows).map((y) => `M${margin} ${y}h${columns * pitch - spacing}`)),
  ];
  const maxWidth = `calc(var(--sheet-height) * ${picture.width / picture.height})`;
  return (
    // A tile is never shown too small to click: a wide sheet scrolls.
    <div className="sheet" style={{ minWidth: Math.min(4096, (16 * picture.width) / pitch), maxWidth }}>
      <PictureCanvas picture={picture} className="checkered pixels" />
      <svg
        viewBox={`0 0 ${picture.width} ${picture.height}`}
        role="img"
        aria-label="Tile sheet"
        onClick={pick}
      >
        <path className={grid ? 'grid strong' : 'grid'} d={lines.join('')} />
        {outlines.map(({ tile, kind, across = 1, down = 1 }, index) => {
          const origin = tileOrigin(sheet, tile);
          const size = { width: across * pitch - spacing, height: down * pitch - spacing };
          return origin && <rect key={index} className={kind} {...origin} {...size} />;
        })}
      </svg>
    </div>
  );
}
