import type subjectRoutes from '../../../main/service/routes/report-subjects.ts';
import type reportRoutes from '../../../main/service/routes/report.ts';
import { createApiClient } from '../../platform/api/client.ts';

export const reportApi = createApiClient<typeof reportRoutes>('report');
export const subjectsApi = createApiClient<typeof subjectRoutes>('report-subjects');
