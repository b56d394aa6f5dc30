import type { ReactNode } from 'react';

export function BalanceWorkspace(): ReactNode {
  return null;
}
