import type { ReactNode } from 'react';

export function PlayWorkspace(): ReactNode {
  return null;
}
