import { drawStretch } from '../terrains/cave/stretch';
import { surveyCave } from '../terrains/cave/proof/survey';

export const caveJobs = { caveStretch: drawStretch, caveSurvey: surveyCave };
