import { create } from 'zustand';

export interface Notice {
  message: string;
  tone: 'info' | 'error';
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

/** Says something in passing, at the foot of the window. */
export function notify(message: string, tone: Notice['tone'] = 'info'): void {
  if (useNotices.getState().notices.some((shown) => shown.message === message)) return;
  const notice = { message, tone };
  useNotices.setState(({ notices }) => ({ notices: [...notices, notice] }));
  setTimeout(() => dismiss(notice), tone === 'error' ? 12_000 : 4000);
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}
