import { shallow } from 'zustand/shallow';
import type { Scenery } from '#shared/terrains/cave/paint';
import { CaveLayer } from '../../views/CaveLayer';
import type { Strip } from '../model/layout';
import type { Ground, Part } from '../terrain/parts';
import { sceneryOver } from '../terrain/scenery';
import type { StripPainter } from './painter';

export class CaveStrip implements StripPainter {
  readonly kind = 'cave';
  private readonly layer = new CaveLayer();
  readonly view = this.layer.view;
  private painted?: { grounds: Ground[]; scenery: Scenery };

  draw(strip: Strip, parts: Part[]): void {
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
