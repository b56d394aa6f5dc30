import type { TerrainKind } from '#shared/terrains/common/facts';
import { caveEditor } from './cave/editor/editor';
import { cavePlay } from './cave/play';
import { cavePreview } from './cave/preview/preview';
import type { TerrainEditor } from './common/editor';
import type { TerrainPlay } from './common/play';
import type { TerrainPreview } from './common/preview';
import { riverEditor } from './river/editor/editor';
import { riverPlay } from './river/play';
import { riverPreview } from './river/preview/preview';

const TERRAINS: Record<TerrainKind, { preview: TerrainPreview; editor: TerrainEditor; play: TerrainPlay }> = {
  cave: { preview: cavePreview, editor: caveEditor, play: cavePlay },
  river: { preview: riverPreview, editor: riverEditor, play: riverPlay },
};

export function previewOf(kind: TerrainKind): TerrainPreview {
  return TERRAINS[kind].preview;
}

export function editorOf(kind: TerrainKind): TerrainEditor {
  return TERRAINS[kind].editor;
}

export function playOf(kind: TerrainKind): TerrainPlay {
  return TERRAINS[kind].play;
}
