import { useLayoutEffect, type ReactNode } from 'react';
import { CompareView } from '../rivers/CompareView';
import { useDocument } from '../state/document';
import { FixFirst } from '../ui/FixFirst';
import { usePreviewActions } from './actions';
import { Overview } from './Overview';
import { followStores } from './model/plan';
import { Toolbar } from './Toolbar';
import { useAutoScroll } from './useAutoScroll';
import { useFollowSession } from './model/selection';
import { useView } from './model/view';
import { Viewport } from './Viewport';
import './preview.css';

/** The live terrain. `overlay` is laid over it, and finds out what is on show with `useShown`. */
export function Preview({ overlay }: { overlay?: ReactNode }): ReactNode {
  return useDocument((state) => state.hasPreset) ? <LivePreview overlay={overlay} /> : <FixFirst />;
}

function LivePreview({ overlay }: { overlay: ReactNode }): ReactNode {
  useLayoutEffect(followStores, []);
  useFollowSession();
  useAutoScroll();
  const comparing = useView(({ mode }) => mode === 'compare');
  return (
    <section className="preview" aria-label="Preview">
      <Toolbar actions={usePreviewActions()} />
      {comparing ? (
        <div className="grow">
          <CompareView />
        </div>
      ) : (
        <>
          <Viewport overlay={overlay} />
          <Overview />
        </>
      )}
    </section>
  );
}
