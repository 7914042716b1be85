import { overridesSchema, sourceSchema } from '../../store/schemas.ts';
import { defineRoute } from '../route.ts';

export default {
  /** Returns the routes that a short run takes where the text does not fix them. */
  observeRoutes: defineRoute(sourceSchema.extend({ overrides: overridesSchema.optional() }), (source, { workers }) =>
    workers.run('observe-routes', source),
  ),
};
