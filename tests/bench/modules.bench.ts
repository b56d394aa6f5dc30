import { gzipSync } from 'node:zlib';
import { builtIn, exported } from '../export/exporting';
import { BUILT_INS } from '../export/hashes';

export default async function measure() {
  const figures = [];
  for (const name of BUILT_INS) {
    const { content } = await exported('js', builtIn(name));
    const value = gzipSync(content).length;
    const atMost = name === 'cave-classic' || name === 'river-lfsr' ? 4096 : undefined;
    figures.push({ name: `Module for ${name}, bytes gzipped`, value, atMost });
  }
  return figures;
}
