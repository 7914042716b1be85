// The one file that imports Electron's code.
import electron from 'electron';
import { startShell } from './shell.ts';

void startShell(electron, process.argv.slice(1));
