import { Refusal } from '../../core/failure';
import { carveWay } from '../../kernel/cave/carve';
import { drawChunk } from '../../kernel/cave/chunk';
import { layCoins } from '../../kernel/cave/coins';
import type { CavePlan, Guide } from '../../kernel/cave/draft';
import { flyGuide } from '../../kernel/cave/guide';
import { thrustControl } from '../../proof/controls';
import { designCave } from './design';
import { fitOf } from './proof/course';
import { describeHopeless, steadinessOf } from './proof/steadiness';
import type { CavePreset } from './schema';

export interface PlanOptions {
  /** Turns repair off, whatever the preset says. */
  raw?: boolean;
  /** Lays coins, if the preset's game has them. */
  coins?: boolean;
}

/** Throws a `Refusal` if repair is on and none can help. */
export function planCave(preset: CavePreset, options: PlanOptions, design = designCave(preset)): CavePlan {
  return {
    design,
    draw: drawChunk,
    fit: fitOf(preset, preset.guarantee),
    lead: 0,
    guide: guideOf(preset, options),
  };
}

/** The lead for a game that draws columns as it reads them: a change of speed never moves the way between its coins. */
export function leadOf({ craft, game }: CavePreset, { coins }: PlanOptions): number {
  return coins && game.coins ? 191 + craft.width + game.coinSize : 0;
}

function guideOf(preset: CavePreset, { raw, coins }: PlanOptions): Guide | undefined {
  const { craft, guarantee, game } = preset;
  const carve = guarantee.repair && !raw ? carveWay : undefined;
  const coinRules =
    coins && game.coins ? { lay: layCoins, size: game.coinSize, spacing: game.coinTicks } : undefined;
  const steadiness = (carve || coinRules) && steadinessOf(preset);
  if (carve && !steadiness) throw new Refusal(describeHopeless(preset));
  const control = thrustControl(craft);
  return (
    steadiness && { fly: flyGuide, control, hold: guarantee.hold, ...steadiness, carve, coins: coinRules }
  );
}
