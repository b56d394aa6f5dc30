import { afterAll } from 'vitest';
import { removeTempFolders } from './e2e/cli';

afterAll(removeTempFolders);
