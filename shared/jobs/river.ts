export const riverJobs = {};
