export const exportJobs = {};
