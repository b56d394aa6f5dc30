import { drawStretch } from '../cave/stretch';
import { surveyCave } from '../cave/survey/survey';

export const caveJobs = { caveStretch: drawStretch, caveSurvey: surveyCave };
