import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDocument } from '../state/document';
import { useSession } from '../state/session';
import { toggleOverlay, useView } from '../terrains/common/view';
import { ActionButton, IconButton } from '../ui/Button';
import { Select, Switch } from '../ui/Choices';
import { Field } from '../ui/Layout';
import { Popover } from '../ui/Menu';
import { NumberInput } from '../ui/TextInput';
import { FURTHEST } from '../views/camera';
import { DISTANCE_FIELD, modesOf, overlaysOf, type PreviewActions } from './actions';
import { lookAt, showMode } from './model/navigate';
import { usePlan } from './model/plan';

export function Toolbar({ actions }: { actions: PreviewActions }): ReactNode {
  const kind = useDocument(({ preset }) => preset.kind);
  const mode = useView((view) => view.mode);
  const scrolling = useView((view) => view.scrolling);
  const soloed = useSession(({ soloBiome }) => soloBiome !== undefined);
  const canSolo = useSession(({ selection }) => selection?.kind === 'biome');
  return (
    <div className="toolbar">
      <Select label="View" value={mode} options={modesOf(kind)} onChange={showMode} />
      <Overlays />
      <ActionButton action={actions.solo} pressed={soloed} disabled={!soloed && !canSolo} />
      <span className="divider" />
      <ActionButton action={actions.scroll} pressed={scrolling} />
      <Distance />
      <span className="divider" />
      <ActionButton action={actions.zoomOut} />
      <ActionButton action={actions.fit} icon={undefined} look="quiet" className="preview-zoom">
        <Zoom />
      </ActionButton>
      <ActionButton action={actions.zoomIn} />
      <span className="grow" />
      <ActionButton action={actions.watch} look="quiet" aria-label={actions.watch.label}>
        <span className="if-widest">{actions.watch.label}</span>
      </ActionButton>
      <ActionButton action={actions.play} aria-label={actions.play.label}>
        <span className="if-wide">{actions.play.label}</span>
      </ActionButton>
    </div>
  );
}

function Zoom(): ReactNode {
  return usePlan(({ camera }) => `${Math.round(camera.zoom * 100)}%`);
}

function Distance(): ReactNode {
  const along = usePlan(({ camera }) => Math.round(camera.along));
  const go = (distance: number): void => {
    useView.setState({ scrolling: false });
    lookAt(distance);
  };
  return (
    <label className="row muted preview-distance">
      <NumberInput label={DISTANCE_FIELD} value={along} limits={[0, FURTHEST]} width={76} onChange={go} />
      px
    </label>
  );
}

function Overlays(): ReactNode {
  const kind = useDocument(({ preset }) => preset.kind);
  const overlays = useView((view) => view.overlays);
  return (
    <Popover label="Overlays" trigger={<IconButton icon={Layers} label="Overlays" />}>
      <div className="column preview-overlays">
        {overlaysOf(kind).map(({ name, label, hint }) => (
          <Field key={name} label={label} hint={hint}>
            <Switch label={label} value={overlays[name]} onChange={() => toggleOverlay(name)} />
          </Field>
        ))}
      </div>
    </Popover>
  );
}
