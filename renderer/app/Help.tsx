// The command palette and the shortcut sheet: two views of the actions on offer.
import { Command } from 'cmdk';
import { Keyboard, Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { isAvailable, perform, useActionList, useActions, type Action } from '../state/actions';
import { searchActions } from '../state/search';
import { Dialog } from '../ui/Dialog';
import { ActionLabel } from '../ui/Menu';
import { Keys } from '../ui/Tooltip';

const useHelp = create<{ shown?: 'palette' | 'shortcuts' }>(() => ({}));
const close = (): void => useHelp.setState({ shown: undefined });

export const paletteAction: Action = {
  id: 'palette',
  label: 'Command palette',
  group: 'Help',
  shortcut: 'Mod+K',
  icon: Search,
  run: () => useHelp.setState({ shown: 'palette' }),
};

export const shortcutsAction: Action = {
  id: 'shortcuts',
  label: 'Keyboard shortcuts',
  group: 'Help',
  shortcut: '?',
  icon: Keyboard,
  run: () => useHelp.setState({ shown: 'shortcuts' }),
};

export function Help(): ReactNode {
  useActions([paletteAction, shortcutsAction]);
  const shown = useHelp((state) => state.shown);
  return shown === 'palette' ? <Palette /> : shown === 'shortcuts' && <ShortcutSheet />;
}

function useGroups(include: (action: Action) => boolean): [string, Action[]][] {
  const listed = useActionList((state) => state.actions).filter((action) => !action.alias && include(action));
  const groups = [...new Set(listed.map((action) => action.group))];
  return groups.map((group) => [group, listed.filter((action) => action.group === group)]);
}

function Palette(): ReactNode {
  const groups = useGroups((action) => isAvailable(action) && action.id !== paletteAction.id);
  const [typed, setTyped] = useState('');
  const shown: typeof groups =
    typed.trim() === ''
      ? groups
      : [
          [
            '',
            searchActions(
              groups.flatMap(([, actions]) => actions),
              typed,
            ),
          ],
        ];
  const choose = (action: Action): void => {
    close();
    void perform(action);
  };
  return (
    <Dialog title="Commands" width={520} onClose={close}>
      <Command label="Commands" className="column palette" shouldFilter={false}>
        <Command.Input
          className="input"
          placeholder="Type a command…"
          value={typed}
          onValueChange={setTyped}
        />
        <Command.List>
          <Command.Empty className="muted">No command has that name here.</Command.Empty>
          {shown.map(([group, actions]) => (
            <Command.Group key={group} heading={group}>
              {actions.map((action) => (
                <Command.Item
                  key={action.id}
                  className="item"
                  value={action.id}
                  onSelect={() => choose(action)}
                >
                  <ActionLabel action={action} />
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}

function ShortcutSheet(): ReactNode {
  const groups = useGroups((action) => action.shortcut !== undefined);
  return (
    <Dialog title="Keyboard shortcuts" width={900} onClose={close}>
      <p className="muted">For this workspace. The others add keys of their own.</p>
      <div className="shortcut-sheet">
        {groups.map(([group, actions]) => (
          <section key={group}>
            <h3>{group}</h3>
            {actions.map(({ id, label, shortcut }) => (
              <p key={id} className="row">
                <span className="grow">{label}</span>
                <Keys shortcut={shortcut!} />
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
