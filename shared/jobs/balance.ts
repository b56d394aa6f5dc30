export const balanceJobs = {};
