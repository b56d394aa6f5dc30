import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { serve } from '../e2e/server';
import { connect } from './client';
import { presetText } from './samples';

/** Large, so that much of the time is spent inside a write, and different in every line. */
const edition = (number) => presetText(`${number}`) + `// ${number}\n`.repeat(60_000);
const numberOf = (text) => Number(/"name": "(\d+)"/.exec(text)?.[1]);

/** Whole, and no older than the last that the host said was written. */
function expectWhole(text, confirmed) {
  expect(text === edition(numberOf(text)), 'the text is one whole edition').toBe(true);
  expect(numberOf(text)).toBeGreaterThanOrEqual(confirmed);
}

/** Kills the real server while it saves and keeps drafts without pause. Gives how many writes that cut short. */
export async function killRepeatedly(times) {
  let server = await serve({ files: { 'a.json': edition(0) } });
  const { folder, stateFolder } = server;
  const path = join(folder, 'a.json');
  let next = 1;

  for (let round = 0; round < times; round++) {
    const { call } = await connect(server.url);
    const id = randomUUID();
    const confirmed = { save: 0, draft: 0 };
    const write = async (kind) => {
      const number = next++;
      const text = edition(number);
      await (kind === 'save'
        ? call('savePresetFile', { path, text })
        : call('keepDraft', { id, draft: { name: 'a.json', path, text } }));
      confirmed[kind] = number;
    };
    const kinds = Object.keys(confirmed);
    await Promise.all(kinds.map(write));
    const writing = Promise.allSettled(
      kinds.map(async (kind) => {
        for (;;) await write(kind);
      }),
    );
    // This picks the moment of the kill. Nothing waits on it.
    await setTimeout((round * 17) % 60);
    await server.stop('SIGKILL');
    await writing;

    expectWhole(readFileSync(path, 'utf8'), confirmed.save);
    server = await serve({ folder, stateFolder });
    const restarted = await connect(server.url);
    const drafts = await restarted.call('lostDrafts');
    expect(drafts.map((draft) => draft.id)).toEqual([id]);
    expectWhole(drafts[0].text, confirmed.draft);
    await restarted.call('dropDraft', id);
  }
  await server.stop();
  const names = [folder, join(stateFolder, 'recovery')].flatMap((place) => readdirSync(place));
  return names.filter((name) => name.endsWith('.tmp')).length;
}
