import type { Container } from 'pixi.js';
import type { Sheet } from '#shared/tiles/sheet';
import type { Stage } from '../../views/Stage';
import type { Strip } from '../model/layout';
import type { Part } from '../terrain/parts';
import type { StageName } from '../model/view';

/** How a river is to be shown. */
export interface Look {
  sheets: readonly (Sheet | undefined)[];
  stageName: StageName;
  showObjects: boolean;
}

export interface StripPainter {
  readonly kind: 'cave' | 'river';
  readonly view: Container;
  /** `parts` are those in the strip, with the one on each side if it has arrived. */
  draw(strip: Strip, parts: Part[], look: Look, stage: Stage): void;
  destroy(): void;
}
