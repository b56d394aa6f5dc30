import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file and every bundle that holds it lie two folders below the package's root.
export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const PRESETS_FOLDER = join(PACKAGE_ROOT, 'presets');
export const PAGE_FOLDER = join(PACKAGE_ROOT, 'dist/renderer');
export const WORKER_FILE = join(PACKAGE_ROOT, 'dist/worker/worker.js');
export const KITS_FOLDER = join(PACKAGE_ROOT, 'dist/kits');
export const ICON_FILE = join(PACKAGE_ROOT, 'electron/icon.png');
