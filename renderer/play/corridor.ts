import { ringIndex } from '#shared/core/ring';
import type { Walls } from '#shared/kernel/cave/chunk';
import type { CaveGame } from '#shared/terrains/cave/game/game';
import { attempt } from '#shared/core/failure';
import type { Patch } from '#shared/playable/game';
import type { RiverGame } from '#shared/terrains/river/game/game';
import type { Game } from '#shared/terrains/terrain';
import type { Session } from '../game/session';
import { runJob } from '../host/jobs';
import { latestOnly } from '../state/latest';
import { useBench } from './bench';

/** The corridor is asked for again each time the craft has flown this many pixels. */
const STRIDE = 48;

/** Keeps the overlay up to date, one job at a time. Call the result at every frame. */
export function followCorridor(session: Session, show: (patches: Patch[] | undefined) => void): () => void {
  let asked: { game: Game; where: string } | undefined;
  const { ask } = latestOnly(async (game: Game) => {
    const result = await attempt(() => (game.kind === 'cave' ? caveCorridor(game) : riverCorridor(game)));
    if (asked?.game === game) show(result.ok ? result.value : undefined);
  });

  return () => {
    const { game } = session;
    const isWanted = useBench.getState().corridor;
    if (asked && (!isWanted || asked.game !== game)) show((asked = undefined));
    if (!isWanted) return;
    const where = `${Math.floor(game.distance / STRIDE)} ${game.speed}`;
    if (asked?.where === where) return;
    asked = { game, where };
    ask(game);
  };
}

function caveCorridor({ preset, speed, ahead, screen, distance, craftX }: CaveGame): Promise<Patch[]> {
  const from = Math.max(0, distance - craftX - screen.size / 2, ahead.end - ahead.size);
  const chunks = new Map<number, Walls>();
  for (let column = Math.floor(from); column < ahead.end; column++) {
    const { index, roof, floor, rocks } = ahead.chunks[ringIndex(ahead, column)];
    if (!chunks.has(index)) chunks.set(index, { roof, floor, rocks });
  }
  return runJob('proof', 'caveCorridor', { preset, speed, chunks, from, to: ahead.end });
}

async function riverCorridor({ preset, speed, river, sight }: RiverGame): Promise<Patch[]> {
  const from = Math.max(0, Math.floor((sight - preset.view - STRIDE) / river.cell));
  const to = Math.ceil((sight + 3 * STRIDE) / river.cell);
  const { corridor } = await runJob('proof', 'riverTrace', { preset, seed: river.seed, speed, from, to });
  return Array.from({ length: corridor.length / 3 }, (_, run) => {
    const [y, left, right] = corridor.subarray(run * 3);
    return { x: left, y: from * river.cell + y, width: right - left, height: 1 };
  });
}
