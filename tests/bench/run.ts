// Runs every *.bench.ts here, or those whose names hold a word given on the command line.
// Each default-exports a function that gives its figures, and has a process to itself.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import type { Figure } from './measure';

const words = process.argv.slice(2);

if (words[0] === '--only') {
  const { default: measure } = await import(`./${words[1]}`);
  for (const figure of await measure()) console.log(describe(figure));
} else {
  for (const file of readdirSync(import.meta.dirname)) {
    if (!file.endsWith('.bench.ts') || (words.length > 0 && !words.some((word) => file.includes(word))))
      continue;
    const flags = ['--expose-gc', ...process.execArgv];
    execFileSync(process.execPath, [...flags, import.meta.filename, '--only', file], { stdio: 'inherit' });
  }
}

function describe({ name, value, atLeast, atMost, detail = '' }: Figure) {
  const met = value >= (atLeast ?? value) && value <= (atMost ?? value);
  const target =
    atLeast !== undefined ? `≥ ${+atLeast.toPrecision(3)}` : atMost !== undefined ? `≤ ${atMost}` : '';
  const verdict = target ? (met ? 'met' : 'MISSED') : '';
  return `${name.padEnd(64)} ${String(value >= 100 ? Math.round(value) : +value.toPrecision(3)).padStart(8)}  ${target.padEnd(8)} ${verdict.padEnd(7)} ${detail}`;
}
