// One object for each thing that the user can do feeds the keys, the menus, the palette and the buttons.
import type { LucideIcon } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { create } from 'zustand';
import { messageOf } from '#shared/core/failure';
import { notify } from './notices';

export interface Action {
  id: string;
  label: string;
  /** Its heading in the palette and on the shortcut sheet. */
  group: string;
  /** Such as `G`, `Shift+Space`, `ArrowLeft` or `Mod+S`, where Mod is Ctrl or ⌘. Only Mod ones fire while typing. */
  shortcut?: string;
  icon?: LucideIcon;
  /** A second key for another action, left out of every list. */
  alias?: boolean;
  /** Asked each time, so it may read a store. */
  enabled?: () => boolean;
  /** Absent for a key that is handled elsewhere, such as a game's, and only listed on the sheet. */
  run?: () => unknown;
}

export const useActionList = create<{ actions: Action[] }>(() => ({ actions: [] }));

/** Offers these actions while the component is mounted. They may be made anew at each render. */
export function useActions(actions: readonly Action[]): void {
  const latest = useRef(actions);
  useLayoutEffect(() => {
    latest.current = actions;
  });
  const signature = actions.map(({ id, label, shortcut }) => id + label + shortcut).join();
  useEffect(() => {
    const offered = latest.current.map((action, index) => ({
      ...action,
      enabled: () => latest.current[index]?.enabled?.() ?? true,
      run: action.run && (() => latest.current[index]?.run?.()),
    }));
    useActionList.setState((state) => ({ actions: [...state.actions, ...offered] }));
    return () =>
      useActionList.setState((state) => ({
        actions: state.actions.filter((action) => !offered.some((mine) => mine === action)),
      }));
  }, [signature]);
}

type Effect = Pick<Action, 'enabled' | 'run'>;

export function isAvailable(action: Effect): boolean {
  return action.run !== undefined && (action.enabled?.() ?? true);
}

export async function perform(action: Effect): Promise<void> {
  try {
    if (isAvailable(action)) await action.run?.();
  } catch (error) {
    notify(messageOf(error), 'error');
  }
}
