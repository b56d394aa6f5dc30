import { object } from '../../preset/fields';

export const caveGameSettings = object({});
