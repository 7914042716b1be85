// Entry point of the utility process. The service runs there so that the window survives its crash, including out of
// memory.
import { serveShell } from './service-side.ts';

void serveShell(process.parentPort, { db: process.argv[2], previousUrl: process.env.PROCLAB_PREVIOUS_URL });
