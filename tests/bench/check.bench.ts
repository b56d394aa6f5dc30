// The peak memory of the real `thalweg check`, workers included, at ten times the length.
import { spawnSync } from 'node:child_process';
import { ensureBuilt, THALWEG } from '../e2e/cli';
import type { Figure } from './measure';

const REPORT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

function peakMegabytes(length: number) {
  const check = ['check', 'cave', '--seed', '1', '--speed', '1', '--length', String(length)];
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_PEAK, THALWEG, ...check], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return Number(stderr.trim().split('\n').at(-1)) / 1024;
}

export default function measure(): Figure[] {
  ensureBuilt('node');
  const [short, long] = [500_000, 5_000_000].map(peakMegabytes);
  const detail = `${long.toFixed(0)} MB against ${short.toFixed(0)} MB`;
  return [
    {
      name: 'Peak memory of check, 5 million columns against 500,000',
      value: long / short,
      atMost: 1.2,
      detail,
    },
  ];
}
