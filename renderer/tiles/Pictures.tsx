// The small pictures that the panels share: a tile, a pattern and a picture's pixels.
import { memo, useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import type { Picture } from '#shared/formats/png';
import { ID_BITS } from '#shared/tiles/neighbourhood';
import { stampOf } from '#shared/tiles/paint';
import type { Sheet } from '#shared/tiles/sheet';

const LARGEST_THUMB = 64;

export const SQUARE_WORDS: Record<string, string> = { '#': 'land', '~': 'water', '?': 'either' };

export function PictureCanvas({
  picture,
  ...rest
}: { picture: Picture } & ComponentProps<'canvas'>): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, data } = picture;
  useLayoutEffect(() => {
    const pixels = new ImageData(new Uint8ClampedArray(data), width, height);
    // Kept off the graphics card, where each of these many small canvases would be a layer of its own.
    canvas.current!.getContext('2d', { willReadFrequently: true })!.putImageData(pixels, 0, 0);
  }, [width, height, data]);
  return <canvas ref={canvas} width={width} height={height} aria-hidden {...rest} />;
}

/** A tile that the sheet does not hold shows as its id. */
export const TileThumb = memo(function TileThumb(props: {
  sheet?: Sheet;
  tile: number;
  size?: number;
}): ReactNode {
  const { sheet, tile, size = 32 } = props;
  const side = Math.min(LARGEST_THUMB, sheet?.tileSize ?? 1);
  const stamp = sheet && stampOf(sheet, tile, side);
  const style = { width: size, height: size };
  if (!stamp) {
    return (
      <span className="tile-thumb absent" style={style}>
        {tile & ID_BITS}
      </span>
    );
  }
  const picture = { width: side, height: side, data: new Uint8Array(stamp.pixels.buffer) };
  return <PictureCanvas picture={picture} className="tile-thumb checkered pixels" style={style} />;
});

export const PatternThumb = memo(
  function PatternThumb({ when, size = 30 }: { when: readonly string[]; size?: number }): ReactNode {
    return (
      <span
        className="pattern"
        style={{ width: size, height: size }}
        role="img"
        aria-label={describePattern(when)}
      >
        {Array.from(when.join(''), (square, at) => (
          <i key={at} data-square={square} />
        ))}
      </span>
    );
  },
  (before, after) => before.size === after.size && before.when.join() === after.when.join(),
);

function describePattern(when: readonly string[]): string {
  return when.map((row) => Array.from(row, (square) => SQUARE_WORDS[square]).join(' ')).join(', ');
}
