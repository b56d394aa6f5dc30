import { shallow } from 'zustand/shallow';
import type { Scenery } from '#shared/terrains/cave/paint';
import type { CavePreset } from '#shared/terrains/cave/schema';
import type { Strip } from '../../common/parts';
import type { StripPainter } from '../../common/preview';
import { CaveLayer } from '../CaveLayer';
import { sceneryOver, type CaveGround, type CavePart } from './ground';

export class CaveStrip implements StripPainter<CavePreset, CaveGround> {
  private readonly layer = new CaveLayer();
  readonly view = this.layer.view;
  private painted?: { grounds: CaveGround[]; scenery: Scenery };

  draw(strip: Strip, parts: CavePart[]): void {
    const grounds = parts.map(({ ground }) => ground);
    if (!this.painted || !shallow(grounds, this.painted.grounds)) {
      this.painted = { grounds, scenery: sceneryOver(parts) };
    }
    this.layer.draw(this.painted.scenery, strip, strip.projection);
  }

  destroy(): void {
    this.layer.destroy();
  }
}
