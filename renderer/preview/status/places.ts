import type { CheckResult } from '#shared/check/seeds';
import type { Speed } from '#shared/core/course';
import { showInCompose } from '../../state/session';

/** Goes to a distance. With nothing selected, the preview selects the chunk or section that it is sent to. */
export function showPlace(destination: number, terrain: { seed?: number; speed?: Speed } = {}): void {
  showInCompose({
    ...terrain,
    destination,
    selection: undefined,
  });
}

export function showBlockage({ seed, speed, blockedAt, cause }: CheckResult & { flyable: false }): void {
  showInCompose({
    ...(seed !== undefined && { seed }),
    speed,
    destination: blockedAt,
    selection: cause && { kind: 'biome', biome: cause.biome, entry: cause.entry, place: cause.index },
  });
}
