export const CALL = 'thalweg:call';
export const EVENT = 'thalweg:event';
export const ADMIT_DROPPED = 'thalweg:admit-dropped';
