// The page's side of closing a desktop window, with nothing rendered.
import { beforeEach, expect, test, vi } from 'vitest';
import { RIVER_STARTER } from '#shared/terrains/river/starter';

const shell = vi.hoisted(() => ({ calls: {}, send: undefined, answer: undefined }));
vi.mock('../../renderer/host/connection', () => ({
  callHost: async (name, input) => void (shell.calls[name] = input),
  desktop: { listen: (listener) => (shell.send = listener) },
}));
vi.mock('../../renderer/ui/Dialog', () => ({
  ask: () => new Promise((resolve) => (shell.answer = resolve)),
}));
vi.stubGlobal('document', { querySelector: () => null });
vi.stubGlobal('navigator', { userAgent: '' });

const UNSAVED = `${RIVER_STARTER}// mine`;
let frame;
beforeEach(async () => {
  vi.resetModules();
  shell.calls = {};
  const { openDocument } = await import('../../renderer/state/document');
  frame = await import('../../renderer/files/frame');
  openDocument.open({ name: 'a.json', text: RIVER_STARTER }, UNSAVED);
  frame.serveFrame();
  shell.send({ type: 'close' });
});

test('Cancel keeps the window open', async () => {
  shell.answer('Cancel');
  await expect.poll(() => shell.calls.answerClose).toBe(false);
});

test('work that is given up leaves no recovery copy', async () => {
  shell.answer("Don't save");
  await expect.poll(() => shell.calls.answerClose).toBe(true);
  expect(shell.calls.keepDraft.draft).toBeUndefined();
});

test('a page that cannot show the question closes, and keeps its recovery copy', async () => {
  frame.closeWithoutAsking();
  await expect.poll(() => shell.calls.answerClose).toBe(true);
  expect(shell.calls.keepDraft.draft.text).toBe(UNSAVED);
});
