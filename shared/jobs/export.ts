import { summariseExport } from '../formats/summary';
import { writeExport } from '../formats/write';

export const exportJobs = { writeExport, summariseExport };
