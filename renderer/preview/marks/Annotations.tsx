import type { ReactNode } from 'react';
import { shows } from '../../editing/selection';
import { useSession } from '../../state/session';
import { clip, indexesOver, partsIn, type Part, type Strip } from '../../terrains/common/parts';
import { useView } from '../../terrains/common/view';
import { rectOf } from '../../views/camera';
import { useSlots } from '../model/loader';
import { usePlan } from '../model/plan';
import { Labels } from './Labels';
import { MemoryMarks } from './MemoryMarks';
import { ProofMarks } from './ProofMarks';
import './marks.css';

/** Everything that is drawn over the terrain: outlines in one SVG, and text above that. */
export function Annotations(): ReactNode {
  const { strips, preset, wants, viewport } = usePlan();
  const slots = useSlots();
  const mode = useView((view) => view.mode);
  if (mode === 'memory') return <MemoryMarks />;

  const { breadth } = viewport;
  const shown = strips.map((strip) => ({
    strip,
    breadth,
    subject: wants.find(({ slot }) => slot === strip.slot)!.subject,
    parts: partsIn(slots[strip.slot]?.parts ?? new Map(), indexesOver(preset, strip)),
  }));
  return (
    <div className="preview-layer">
      <svg className="preview-marks" aria-hidden>
        {shown.map((props, at) => (
          <g key={at}>
            {!props.subject.staged && <ProofMarks {...props} />}
            {mode === 'single' && <Selected {...props} />}
          </g>
        ))}
      </svg>
      {shown.map((props, at) => (
        <Labels key={at} {...props} viewport={viewport} alone={strips.length === 1} />
      ))}
    </div>
  );
}

/** Frames the selected chunk or section, for as long as it is still what was selected. */
function Selected({ strip, parts, breadth }: { strip: Strip; parts: Part[]; breadth: number }): ReactNode {
  const selection = useSession((session) => session.selection);
  const place = selection?.kind === 'biome' ? selection.place : undefined;
  const part = parts.find(({ index }) => index === place);
  if (!part || !shows(part.subject.preset, selection, part)) return null;
  const reach = { from: strip.from - 8, to: strip.to + 8 };
  return <rect className="mark-selected" {...rectOf(strip.projection, clip(part, reach), breadth)} />;
}
