export const caveJobs = {};
