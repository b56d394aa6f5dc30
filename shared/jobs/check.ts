import { checkSeeds } from '../check/seeds';

export const checkJobs = { checkSeeds };
