import { decodePng, type Picture } from '#shared/files/png';

/** What is on screen there, and how many colours it has. */
export async function pictureOf(place: { screenshot(): Promise<Uint8Array> }) {
  const picture = decodePng(await place.screenshot());
  return { ...picture, colours: new Set(new Uint32Array(Uint8Array.from(picture.data).buffer)).size };
}

/** The share of pixels that anyone could tell apart. */
export function differenceOf({ data: these }: Picture, { data: those }: Picture) {
  let differing = 0;
  for (let at = 0; at < these.length; at += 4) {
    if ([0, 1, 2].some((channel) => !(Math.abs(these[at + channel] - those[at + channel]) < 12))) differing++;
  }
  return differing / (these.length / 4);
}
