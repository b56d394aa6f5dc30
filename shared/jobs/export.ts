import { summariseExport } from '../export/summary';
import { writeExport } from '../export/write';

export const exportJobs = { writeExport, summariseExport };
