// The designer's own art coming in, and the built-in art going out to be painted over.
import { Refusal, messageOf } from '#shared/core/failure';
import { decodePng, type Picture } from '#shared/files/png';
import type { PickedFile } from '#shared/protocol';
import { setHolding } from '#shared/tiles/edit';
import { guessTileSize } from '#shared/tiles/layouts';
import { ownSet } from '#shared/tiles/sets';
import { tilesetOf } from '#shared/tiles/sheet';
import { loadArt } from '../files/art';
import { pickFile, saveFiles } from '../files/choose';
import { editValue } from '../state/document';
import { replaceSet } from './edits';
import { useTiles } from './state';
import type { Bench } from './useBench';

export async function chooseImage(bench: Bench): Promise<void> {
  const file = await pickFile({
    title: bench.problem ? 'Locate the sheet' : 'Choose a sheet',
    extensions: ['png'],
  });
  if (file) takeImage(bench, file);
}

/** Rules that the designer has made or imported are always kept. */
export function takeImage(bench: Bench, file: PickedFile): void {
  const { preset, biome, art, sheet, problem } = bench;
  const picture = decode(file);
  const sameSides = [picture.width === sheet?.picture.width, picture.height === sheet?.picture.height];
  const sameSize = sameSides.every(Boolean);
  // The same sheet found again, repainted or grown keeps its grid, and so each rule keeps its tile.
  if (
    typeof art !== 'string' &&
    (problem || sameSides.includes(true) || holdsCorner(picture, sheet?.picture))
  ) {
    const tileset = { ...art, image: file.image, columns: art.columns ?? sheet?.columns };
    editValue('Change image', [...setHolding('tileset', preset, biome), 'tileset'], tileset);
    return useTiles.setState({ settingUpSheet: !problem && !sameSize });
  }
  // An image of the built-in sheet's size is taken for a copy that has been painted over.
  const tileSize = sameSize ? sheet!.tileSize : guessTileSize(picture);
  const tileset = {
    image: file.image,
    tileSize,
    margin: 0,
    spacing: 0,
    columns: Math.floor(picture.width / tileSize) || 1,
  };
  const hasRules = sameSize || ownSet(preset, biome)?.rules || preset.tiles?.rules;
  replaceSet(bench, 'Use a sheet', hasRules ? { tileset } : { tileset, rules: [] });
  useTiles.setState({ settingUpSheet: !sameSize });
}

export async function saveImage({ art }: Bench): Promise<void> {
  const make = async (): Promise<{ content: Uint8Array }> => ({
    content: await loadArt(tilesetOf(art).image),
  });
  await saveFiles({ title: 'Save the sheet', name: 'shore.png', make });
}

export function fileNameOf(image: string): string {
  return image.split(/[\\/]/).at(-1)!;
}

function decode({ name, bytes }: PickedFile): Picture {
  try {
    return decodePng(bytes);
  } catch (error) {
    throw new Refusal(`${name}: ${messageOf(error)}`);
  }
}

/** Whether `part` is the top left of `whole`. */
function holdsCorner(whole: Picture, part: Picture | undefined): boolean {
  if (!part || part.width > whole.width) return false;
  const line = 4 * part.width;
  return part.data.every(
    (byte, at) => byte === whole.data[Math.floor(at / line) * 4 * whole.width + (at % line)],
  );
}
