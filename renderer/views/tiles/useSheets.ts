// A river's art, decoded and kept in step with the files on disk.
import { useEffect, useMemo, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { messageOf } from '#shared/core/failure';
import { decodePng, type Picture } from '#shared/files/png';
import { setValues } from '#shared/preset/edit';
import { pathOfSet } from '#shared/tiles/editSet';
import { listArt, type Art, type Tiled } from '#shared/tiles/sets';
import { cutSheet, openSheet, type Sheet } from '#shared/tiles/sheet';
import { useArts, type Art as File } from '../../files/art';
import { edit } from '../../state/document';

/** A sheet, or the problem with its image. Neither while it loads. */
export interface LoadedSheet {
  sheet?: Sheet;
  problem?: string;
}

const LOADING: LoadedSheet = {};
const builtIn = new Map<Art, LoadedSheet>();
const decoded = new WeakMap<
  File,
  { picture?: Picture; problem?: string; cuts: WeakMap<object, LoadedSheet> }
>();

/** The sheets for `TileLayer`, in the order of `listArt(preset)`. The list is new only when one of them is. */
export function useSheets(preset: Tiled): (Sheet | undefined)[] {
  const loaded = useLoadedSheets(preset);
  return useMemo(() => loaded.map(({ sheet }) => sheet), [loaded]);
}

/** The same, each with its problem if it has one. */
export function useLoadedSheets(preset: Tiled): LoadedSheet[] {
  const arts = listArt(preset);
  const own = arts.filter((art) => typeof art !== 'string');
  const files = useArts(own.map(({ image }) => image));
  const loaded = arts.map((art) =>
    typeof art === 'string' ? loadBuiltIn(art) : load(art, files[own.indexOf(art)]),
  );
  useColumnsKept(preset, arts, loaded);
  return useShallow((list: LoadedSheet[]) => list)(loaded);
}

function loadBuiltIn(art: Art): LoadedSheet {
  if (!builtIn.has(art)) builtIn.set(art, { sheet: openSheet(art, () => new Uint8Array()) });
  return builtIn.get(art)!;
}

function load(art: Exclude<Art, string>, file: File): LoadedSheet {
  if (!file.bytes && !file.missing) return LOADING;
  if (!decoded.has(file)) decoded.set(file, { ...decode(file), cuts: new WeakMap() });
  const { picture, problem, cuts } = decoded.get(file)!;
  if (!cuts.has(art)) cuts.set(art, { sheet: picture && cutSheet(picture, art), problem });
  return cuts.get(art)!;
}

function decode({ bytes, missing }: File): { picture?: Picture; problem?: string } {
  try {
    return bytes ? { picture: decodePng(bytes) } : { problem: missing };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

/** If a sheet that does not state its columns is saved at another width, states the old number for it. */
function useColumnsKept(preset: Tiled, arts: Art[], loaded: LoadedSheet[]): void {
  const seen = useRef(new WeakMap<object, number>());
  useEffect(() => {
    arts.forEach((art, index) => {
      const columns = loaded[index].sheet?.columns;
      if (typeof art === 'string' || columns === undefined) return;
      const before = seen.current.get(art) ?? columns;
      seen.current.set(art, columns);
      if (before === columns) return;
      const owner = preset.biomes.find(({ tiles }) => tiles?.tileset === art);
      const path = [...pathOfSet(owner?.name), 'tileset', 'columns'];
      edit('Keep the rules on a resized sheet', (text) => setValues(text, [[path, before]]));
    });
  });
}
