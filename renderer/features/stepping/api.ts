import type routes from '../../../main/service/routes/stepping.ts';
import { createApiClient } from '../../platform/api/client.ts';

export const steppingApi = createApiClient<typeof routes>('stepping');
