import { object } from '../../preset/fields';

export const riverGameSettings = object({});
