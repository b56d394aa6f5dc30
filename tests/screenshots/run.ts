// Retakes the manual's pictures: those of every script here, or of the ones named on the command line.
import { readdirSync } from 'node:fs';

const wanted = process.argv.slice(2);

for (const name of readdirSync(import.meta.dirname).map((file) => file.replace(/\.ts$/, ''))) {
  if (name === 'run' || (wanted.length > 0 && !wanted.includes(name))) continue;
  console.error(`Taking the pictures for ${name}…`);
  await (await import(`./${name}`)).default();
}
