import type routes from '../../../main/service/routes/optimization.ts';
import { createApiClient } from './client.ts';

export const optimizationApi = createApiClient<typeof routes>('optimization');
