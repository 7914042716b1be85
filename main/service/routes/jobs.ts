import { z } from 'zod';
import { defineRoute } from '../route.ts';

export default {
  cancel: defineRoute(z.object({ id: z.string() }), ({ id }, { jobs }) => jobs.cancel(id)),
};
