import { ContextMenu as RadixContextMenu, DropdownMenu, Popover as RadixPopover } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { isAvailable, perform, type Action } from '../state/actions';
import { keepEscape } from './TextInput';
import { Keys } from './Tooltip';

export type MenuItem = Omit<Action, 'id' | 'group'> | 'separator';

export function Menu({ trigger, items }: { trigger: ReactElement; items: readonly MenuItem[] }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="floating" align="start" sideOffset={4} collisionPadding={8}>
          <Items parts={DropdownMenu} items={items} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/** The menu that a right click on `children` opens. */
export function ContextMenu({
  items,
  children,
}: {
  items: readonly MenuItem[];
  children: ReactElement;
}): ReactNode {
  return (
    <RadixContextMenu.Root modal={false}>
      <RadixContextMenu.Trigger asChild>{children}</RadixContextMenu.Trigger>
      <RadixContextMenu.Portal>
        <RadixContextMenu.Content className="floating" collisionPadding={8}>
          <Items parts={RadixContextMenu} items={items} />
        </RadixContextMenu.Content>
      </RadixContextMenu.Portal>
    </RadixContextMenu.Root>
  );
}

interface ItemsProps {
  parts: Pick<typeof DropdownMenu, 'Item' | 'Separator'>;
  items: readonly MenuItem[];
}

function Items({ parts: { Item, Separator }, items }: ItemsProps): ReactNode {
  return items.map((item, index) =>
    item === 'separator' ? (
      <Separator key={index} />
    ) : (
      <Item key={index} className="item" disabled={!isAvailable(item)} onSelect={() => void perform(item)}>
        <ActionLabel action={item} />
      </Item>
    ),
  );
}

export function ActionLabel({
  action: { icon: Icon, label, shortcut },
}: {
  action: Exclude<MenuItem, string>;
}): ReactNode {
  return (
    <>
      {Icon ? <Icon className="muted" /> : <svg className="lucide" aria-hidden />}
      <span className="grow truncate">{label}</span>
      {shortcut && <Keys shortcut={shortcut} />}
    </>
  );
}

interface PopoverProps {
  label: string;
  trigger: ReactElement;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  children: ReactNode;
}

export function Popover({ label, trigger, open, onOpenChange, children }: PopoverProps): ReactNode {
  return (
    <RadixPopover.Root open={open} onOpenChange={onOpenChange}>
      <RadixPopover.Trigger asChild>{trigger}</RadixPopover.Trigger>
      <RadixPopover.Portal>
        <RadixPopover.Content
          className="floating"
          aria-label={label}
          sideOffset={4}
          collisionPadding={8}
          onEscapeKeyDown={keepEscape}
        >
          {children}
        </RadixPopover.Content>
      </RadixPopover.Portal>
    </RadixPopover.Root>
  );
}
