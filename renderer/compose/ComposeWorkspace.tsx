import type { ReactNode } from 'react';

export function ComposeWorkspace(): ReactNode {
  return null;
}
