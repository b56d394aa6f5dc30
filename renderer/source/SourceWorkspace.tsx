import type { ReactNode } from 'react';

export function SourceWorkspace(): ReactNode {
  return null;
}
