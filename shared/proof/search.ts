import { advanceInFewModes, flyNear } from '../kernel/proof/fewModes';
import type { Table } from '../kernel/proof/track';
import { advanceTo, flyTo, type Search } from '../kernel/proof/witness';

/** With no more modes than this, nothing is gained by leaving some out. */
const FEW_MODES = 256;

export function searchFor({ modes }: Table): Search {
  return modes.length > FEW_MODES
    ? { advance: advanceInFewModes, probe: flyNear }
    : { advance: advanceTo, probe: flyTo };
}
