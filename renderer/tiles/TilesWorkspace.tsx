import type { ReactNode } from 'react';

export function TilesWorkspace(): ReactNode {
  return null;
}
