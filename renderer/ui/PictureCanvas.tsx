import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import type { Picture } from '#shared/files/png';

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
