import type routes from '../../../main/service/routes/experiments.ts';
import { createApiClient } from './client.ts';

export const experiments = createApiClient<typeof routes>('experiments');
