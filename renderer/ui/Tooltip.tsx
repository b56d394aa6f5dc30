import { Portal, Slot, Tooltip as Radix } from 'radix-ui';
import { useEffect, useState, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { keysOf } from '../state/keys';

const DELAY_MS = 450;

export function Keys({ shortcut }: { shortcut: string }): ReactNode {
  return (
    <span className="keys">
      {keysOf(shortcut).map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}
    </span>
  );
}

interface TipProps {
  text: ReactNode;
  shortcut?: string;
}

/** The tip is mounted only while it is wanted: a panel has dozens, and renders at each move of a slider. */
export function Tooltip({ children, ...tip }: TipProps & { children: ReactElement }): ReactNode {
  const [owner, setOwner] = useState<Element>();
  if (!tip.text) return children;
  const show = ({ currentTarget }: SyntheticEvent): void => setOwner(currentTarget);
  const hide = (): void => setOwner(undefined);
  return (
    <>
      <Slot.Root
        onPointerEnter={show}
        onFocus={(event) => event.currentTarget.matches(':focus-visible') && show(event)}
        onPointerLeave={hide}
        onPointerDown={hide}
        onKeyDown={hide}
        onBlur={hide}
      >
        {children}
      </Slot.Root>
      {owner && <Tip {...tip} owner={owner} onClose={hide} />}
    </>
  );
}

function Tip({
  text,
  shortcut,
  owner,
  onClose,
}: TipProps & { owner: Element; onClose: () => void }): ReactNode {
  const [place, setPlace] = useState<DOMRect>();
  useEffect(() => {
    const timer = setTimeout(() => setPlace(owner.getBoundingClientRect()), DELAY_MS);
    return () => clearTimeout(timer);
  }, [owner]);
  if (!place) return null;
  const { left, top, width, height } = place;
  return (
    <Portal.Root>
      <Radix.Root open onOpenChange={onClose}>
        <Radix.Trigger asChild>
          <span style={{ position: 'fixed', left, top, width, height, pointerEvents: 'none' }} />
        </Radix.Trigger>
        <Radix.Content className="floating tooltip" sideOffset={6} collisionPadding={8}>
          {text}
          {shortcut && <Keys shortcut={shortcut} />}
        </Radix.Content>
      </Radix.Root>
    </Portal.Root>
  );
}
