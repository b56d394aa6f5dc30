import { useEffect, useRef, type ReactNode } from 'react';
import { messageOf } from '#shared/core/failure';
import { notify } from '../state/notices';
import './editor.css';

/** The preset's text in Monaco, which is large and so is loaded on first use. */
export function SourceEditor(): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const unmounted = new AbortController();
    import('./editor').then(
      ({ mountEditor }) => {
        if (!unmounted.signal.aborted) unmounted.signal.onabort = mountEditor(holder.current!);
      },
      (error: unknown) => notify(`The editor could not be loaded. ${messageOf(error)}`, 'error'),
    );
    return () => unmounted.abort();
  }, []);
  return <div ref={holder} className="source-editor" />;
}
