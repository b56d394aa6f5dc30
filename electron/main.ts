import { failToStart, startApp } from './app';

// Not awaited: Electron is never ready until this module has finished loading.
startApp(process.argv).catch(failToStart);
