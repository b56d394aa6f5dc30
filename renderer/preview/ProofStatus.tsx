import type { ReactNode } from 'react';

export function ProofStatus(): ReactNode {
  return null;
}
