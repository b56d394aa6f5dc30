import { CanvasSource, Sprite, Texture, type WRAP_MODE } from 'pixi.js';
import type { Picture } from '#shared/files/png';

/**
 * A sprite that shows a picture of ours. The pixels go through a canvas, since without WebGL Pixi reads a
 * buffer once and misses every later change to it.
 */
export class Bitmap {
  readonly view = new Sprite();
  private source?: CanvasSource;

  /** With `repeat`, a frame that runs off the bottom of the picture goes on from its top. */
  constructor(private readonly addressModeV: WRAP_MODE = 'clamp-to-edge') {}

  show({ width, height, data }: Picture): void {
    const source = this.sourceFor(width, height);
    const bytes = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
    source.context2D.putImageData(new ImageData(bytes, width, height), 0, 0);
    source.update();
  }

  /** Pixels are blended when they are shown smaller than the screen's own, and sharp otherwise. */
  filterFor(scale: number): void {
    const scaleMode = scale < 1 ? 'linear' : 'nearest';
    if (!this.source || this.source.scaleMode === scaleMode) return;
    this.source.scaleMode = scaleMode;
    this.source.style.update();
  }

  destroy(): void {
    const owned = this.source !== undefined;
    this.view.destroy({ texture: owned, textureSource: owned });
  }

  private sourceFor(width: number, height: number): CanvasSource {
    if (this.source?.width === width && this.source.height === height) return this.source;
    const resource = Object.assign(document.createElement('canvas'), { width, height });
    // This keeps the pixels in main memory, where they outlast a restart of the graphics process.
    resource.getContext('2d', { willReadFrequently: true });
    const old = this.source && this.view.texture;
    this.source = new CanvasSource({ resource, addressModeV: this.addressModeV, scaleMode: 'nearest' });
    this.view.texture = new Texture({ source: this.source, dynamic: true });
    old?.destroy(true);
    return this.source;
  }
}
