// The test bench's switches. They belong to the designer, not to the preset.
import { documentStore } from '../state/document';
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
  timeScale: number;
  hitBoxes: boolean;
  corridor: boolean;
  side: 'Rules' | 'Terrain' | 'Source';
}

export const useBench = documentStore<Bench>({
  fresh: ({ preset }, last) => ({
    invincible: false,
    timeScale: 1,
    hitBoxes: false,
    corridor: false,
    side: 'Rules',
    ...last,
    locked: false,
    from: 0,
    newSeeds: preset.seed === undefined,
  }),
  follow: (_, { preset }, before) =>
    preset.seed === before.preset.seed ? undefined : { newSeeds: preset.seed === undefined },
});

// Whoever chooses a speed, in any workspace, expects to fly at it.
useSession.subscribe(({ followed, speed }, before) => {
  if (followed === before.followed && speed !== before.speed) useBench.setState({ locked: true });
});
