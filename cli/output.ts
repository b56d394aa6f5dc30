import { writeAtomically } from '../electron/host/disk';

export { exists } from '../electron/host/disk';

/** Writes a result to the file given with -o, or else to standard output. */
export async function writeOutput(file: string | undefined, content: string | Uint8Array): Promise<void> {
  if (file !== undefined && file !== '-') return writeAtomically(file, content);
  await new Promise((resolve) => process.stdout.write(content, resolve));
}
