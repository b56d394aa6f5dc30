import type { ReactNode } from 'react';

export function Preview(): ReactNode {
  return null;
}
