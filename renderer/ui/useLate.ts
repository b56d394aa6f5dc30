import { useEffect, useState } from 'react';

const PATIENCE_MS = 200;

/** Whether something has been pending long enough to say so. Most proofs end sooner, and nothing should flicker. */
export function useLate(pending: boolean): boolean {
  const [late, setLate] = useState(false);
  useEffect(() => {
    if (!pending) return;
    const timer = setTimeout(setLate, PATIENCE_MS, true);
    return () => {
      clearTimeout(timer);
      setLate(false);
    };
  }, [pending]);
  return pending && late;
}
