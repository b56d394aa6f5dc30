import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFault } from '../state/document';
import { showInSource } from '../state/session';
import { Button } from './Button';
import { Empty } from './Layout';

/** Stands in for whatever cannot be shown while the text has an error. */
export function FixFirst(): ReactNode {
  const fault = useFault();
  if (!fault) return null;
  return (
    <Empty icon={TriangleAlert} title="Fix the preset first" text={`Line ${fault.line}: ${fault.message}`}>
      <Button look="primary" onClick={() => showInSource(fault)}>
        Show in Source
      </Button>
    </Empty>
  );
}
