// The test bench's switches. They belong to the designer, not to the preset.
import { create } from 'zustand';
import { useDocument } from '../state/document';
import { useSession } from '../state/session';

interface Bench {
  /** Fly at the toolbar's speed, instead of on the game's own ladder. */
  locked: boolean;
  /** Where each run starts, in pixels along the course. */
  from: number;
  invincible: boolean;
  /** Whether each restart draws a new seed. */
  newSeeds: boolean;
  /** 1, or less for slow motion. */
  rate: number;
  hitBoxes: boolean;
  corridor: boolean;
  side: 'Rules' | 'Terrain' | 'Source';
}

const forNewDocument = (): Pick<Bench, 'locked' | 'from' | 'newSeeds'> => ({
  locked: false,
  from: 0,
  newSeeds: useDocument.getState().preset.seed === undefined,
});

export const useBench = create<Bench>(() => ({
  ...forNewDocument(),
  invincible: false,
  rate: 1,
  hitBoxes: false,
  corridor: false,
  side: 'Rules',
}));

// Whoever chooses a speed, in any workspace, expects to fly at it.
useSession.subscribe(({ speed }, before) => {
  if (speed !== before.speed) useBench.setState({ locked: true });
});

useDocument.subscribe(({ opened, preset }, before) => {
  if (opened !== before.opened) useBench.setState(forNewDocument());
  else if (preset.seed !== before.preset.seed) useBench.setState({ newSeeds: preset.seed === undefined });
});
