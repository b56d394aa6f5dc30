import { attempt } from '#shared/core/failure';
import type { Patch } from '#shared/playable/game';
import type { Game } from '#shared/terrains/terrain';
import type { Session } from '../game/session';
import { latestOnly } from '../state/latest';
import { CORRIDOR_STRIDE } from '../terrains/common/play';
import { playOf } from '../terrains/table';
import { useBench } from './bench';

/** Keeps the overlay up to date, one job at a time. Call the result at every frame. */
export function followCorridor(session: Session, show: (patches: Patch[] | undefined) => void): () => void {
  let asked: { game: Game; where: string } | undefined;
  const { ask } = latestOnly(async (game: Game) => {
    const result = await attempt(() => playOf(game.kind).corridor(game));
    if (asked?.game === game) show(result.ok ? result.value : undefined);
  });

  return () => {
    const { game } = session;
    const isWanted = useBench.getState().corridor;
    if (asked && (!isWanted || asked.game !== game)) show((asked = undefined));
    if (!isWanted) return;
    const where = `${Math.floor(game.distance / CORRIDOR_STRIDE)} ${game.speed}`;
    if (asked?.where === where) return;
    asked = { game, where };
    ask(game);
  };
}
