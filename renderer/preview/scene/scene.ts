import type { Container } from 'pixi.js';
import type { Sheet } from '#shared/tiles/sheet';
import type { Stage } from '../../views/Stage';
import type { Scene } from '../../views/useStage';
import type { Strip } from '../layout';
import type { Plan } from '../plan';
import type { Slot } from '../terrain/loader';
import { indexesOver, partsIn, type Part } from '../terrain/parts';
import type { StageName } from '../view';
import { CaveStrip } from './CaveStrip';
import { describeShown } from './checksum';
import { RiverStrip } from './RiverStrip';

export interface Content {
  plan: Plan;
  slots: Record<string, Slot | undefined>;
  sheets: readonly (Sheet | undefined)[];
  stageName: StageName;
  showObjects: boolean;
}

export interface StripPainter {
  readonly kind: 'cave' | 'river';
  readonly view: Container;
  /** `parts` are those in the strip, with the one on each side if it has arrived. */
  draw(strip: Strip, parts: Part[], content: Content, stage: Stage): void;
  destroy(): void;
}

/** Paints each strip of the plan, and says on the stage's host element what the first one shows. */
export function createPreviewScene(stage: Stage): Scene<Content> {
  const painters: StripPainter[] = [];
  const keep = (count: number): void => {
    for (const painter of painters.splice(count)) painter.destroy();
  };
  return {
    draw(content) {
      const { strips, preset, wants } = content.plan;
      keep(painters[0]?.kind === preset.kind ? strips.length : 0);
      strips.forEach((strip, at) => {
        const painter = (painters[at] ??= preset.kind === 'cave' ? new CaveStrip() : new RiverStrip());
        const { from, to } = indexesOver(preset, strip);
        const parts = content.slots[strip.slot]?.parts ?? new Map<number, Part>();
        if (!painter.view.parent) stage.root.addChild(painter.view);
        painter.view.alpha = strip.opacity;
        painter.draw(strip, partsIn(parts, { from: from - 1, to: to + 1 }), content, stage);
        if (at === 0) Object.assign(stage.host.dataset, describeShown(wants[0].subject, parts, { from, to }));
      });
    },
    destroy: () => keep(0),
  };
}
