import { drawStretch } from '../cave/stretch';

export const caveJobs = { caveStretch: drawStretch };
