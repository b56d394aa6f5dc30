import { object } from '../preset/fields';

export const players = object({});
