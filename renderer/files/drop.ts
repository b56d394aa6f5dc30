// Files dropped anywhere on the window go to the last mounted part of it that takes their kind.
import { useEffect, useEffectEvent } from 'react';
import { Refusal } from '#shared/core/failure';
import { embedPng } from '#shared/files/dataUrl';
import { checkFileSize, LARGEST_EMBEDDED_ART, LARGEST_FILE } from '#shared/files/limits';
import { hasExtension } from '#shared/files/names';
import type { PickedFile } from '#shared/protocol';
import { desktop } from '../host/connection';
import { perform } from '../state/actions';
import { readPicked } from './choose';
import { openDropped } from './open';

/** Gives `false` to pass the file on, such as a .json that turns out to be a preset. */
type Taker = (file: PickedFile) => unknown;

const takers: { extensions: string[]; take: Taker }[] = [
  { extensions: ['json', 'jsonc'], take: openDropped },
];

/** Takes dropped files with these extensions while the component is mounted. What it throws is shown. */
export function useDrop(extensions: readonly string[], onFile: Taker): void {
  const take = useEffectEvent(onFile);
  const kinds = extensions.join();
  useEffect(() => {
    const taker = { extensions: kinds.split(','), take: (file: PickedFile) => take(file) };
    takers.unshift(taker);
    return () => void takers.splice(takers.indexOf(taker), 1);
  }, [kinds]);
}

export function listenForDrops(): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Left alone, a browser would leave the page to show the file, and Monaco would paste its name.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') void deliverAll([...event.dataTransfer.files]);
  };
  window.addEventListener('dragover', onDrag, { capture: true });
  window.addEventListener('drop', onDrag, { capture: true });
}

async function deliverAll(files: File[]): Promise<void> {
  for (const file of files) await perform({ run: () => deliver(file) });
}

async function deliver(file: File): Promise<void> {
  const willing = takers.filter(({ extensions }) => hasExtension(file.name, extensions));
  if (willing.length > 0) {
    const picked = await read(file);
    for (const { take } of willing) if ((await take(picked)) !== false) return;
  }
  throw new Refusal(`${file.name} has no use here. Drop a preset anywhere, or art and tile rules on Tiles.`);
}

async function read(file: File): Promise<PickedFile> {
  const path = await desktop?.admitDropped(file);
  if (path) return readPicked(path);
  // With no path to go by, art has to fit inside the preset.
  const isArt = hasExtension(file.name, ['png']);
  checkFileSize(file.name, file.size, isArt ? LARGEST_EMBEDDED_ART : LARGEST_FILE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, bytes, image: isArt ? embedPng(bytes) : file.name };
}
