import type fileRoutes from '../../../main/service/routes/files.ts';
import type runRoutes from '../../../main/service/routes/runs.ts';
import type stateRoutes from '../../../main/service/routes/state.ts';
import { createApiClient } from './client.ts';

export const filesApi = createApiClient<typeof fileRoutes>('files');
export const runsApi = createApiClient<typeof runRoutes>('runs');
export const stateApi = createApiClient<typeof stateRoutes>('state');
