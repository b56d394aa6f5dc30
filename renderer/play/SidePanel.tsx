import { memo, type ReactNode } from 'react';
import { caveGameSettings } from '#shared/terrains/cave/game/settings';
import { caveCraft } from '#shared/terrains/cave/schema';
import { riverGameSettings } from '#shared/terrains/river/game/settings';
import { riverCraft } from '#shared/terrains/river/schema';
import { Inspector } from '../inspector/Inspector';
import { SourceEditor } from '../monaco/SourceEditor';
import { useDocument } from '../state/document';
import { Segmented } from '../ui/Choices';
import { Section } from '../ui/Layout';
import { Settings } from '../ui/Settings';
import { useBench } from './bench';

const SIDES = (['Rules', 'Terrain', 'Source'] as const).map((side) => ({ value: side, label: side }));

const CAVE_GROUPS = {
  Coins: ['coins', 'coinSize', 'coinTicks', 'coinScore', 'chunkScore'],
  'Boost and speed': ['boost', 'combo', 'missCost', 'boostTicks', 'warningTicks', 'slowTicks', 'rampTicks'],
};

const RIVER_GROUPS = {
  'Fuel and gun': ['fuelTicks', 'refuel', 'fuelWarning', 'shotSpeed', 'shotTicks'],
  Lives: ['lives', 'mostLives', 'extraLife', 'calmSections'],
};

const TARGETS = { ship: 'Ships', helicopter: 'Helicopters', jet: 'Jets', depot: 'Depots', bridge: 'Bridges' };

/** The preset, to edit beside the game. */
export const SidePanel = memo(function SidePanel(): ReactNode {
  const side = useBench((state) => state.side);
  return (
    <div className="play-column">
      <div className="toolbar">
        <Segmented
          label="Edit"
          value={side}
          options={SIDES}
          onChange={(next) => useBench.setState({ side: next })}
        />
      </div>
      <div className={side === 'Rules' ? 'grow panel' : 'grow'}>
        {side === 'Rules' ? <Rules /> : side === 'Source' ? <SourceEditor /> : <Inspector />}
      </div>
    </div>
  );
});

function Rules(): ReactNode {
  const isCave = useDocument((state) => state.draft.kind === 'cave');
  const game = isCave ? caveGameSettings : riverGameSettings;
  return (
    <>
      <Section title="Craft" folded={false}>
        <Settings schema={isCave ? caveCraft : riverCraft} path={['craft']} />
        {isCave && <Settings schema={game} path={['game']} only={['craftX']} />}
      </Section>
      {Object.entries(isCave ? CAVE_GROUPS : RIVER_GROUPS).map(([title, keys]) => (
        <Section key={title} title={title} folded={false}>
          <Settings schema={game} path={['game']} only={keys} />
        </Section>
      ))}
      {!isCave &&
        Object.entries(TARGETS).map(([key, title]) => (
          <Section key={key} title={title} folded={false}>
            <Settings schema={riverGameSettings.shape[key as keyof typeof TARGETS]} path={['game', key]} />
          </Section>
        ))}
    </>
  );
}
