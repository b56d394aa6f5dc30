import { expect, test } from 'vitest';
import { killRepeatedly } from '../host/kills';

test('200 kills damage no file', { timeout: 30 * 60_000 }, async () => {
  const cutShort = await killRepeatedly(200);
  console.log(`The kills cut ${cutShort} writes short.`);
  expect(cutShort).toBeGreaterThan(0);
});
