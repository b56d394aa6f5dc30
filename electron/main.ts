import { startApp } from './app';

// Not awaited: Electron is never ready until this module has finished loading.
void startApp(process.argv);
