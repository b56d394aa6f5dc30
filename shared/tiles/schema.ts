import { object } from '../preset/fields';

export const tileSet = object({});
