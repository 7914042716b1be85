import { z } from 'zod';
import { NOTATIONS } from '../../../engine/data/reading/notation.ts';
import { TIME_UNITS } from '../../../engine/base/numbers/time-units.ts';
import { readDataFile } from '../../files/disk.ts';
import { defineJob } from '../route.ts';

const request = z.object({
  from: z.union([z.object({ path: z.string().min(1) }), z.object({ text: z.string() })]),
  choices: z.object({
    column: z.number().int().optional(),
    decimal: z.enum(['.', ',']).optional(),
    spaces: z.enum(['separator', 'thousands']).optional(),
    notation: z.enum(NOTATIONS).optional(),
    dataUnit: z.enum(TIME_UNITS).nullish(),
    unit: z.enum(TIME_UNITS).optional(),
    periods: z.boolean().optional(),
    frequencies: z.boolean().optional(),
    omit: z.array(z.number().int()).readonly().optional(),
    keep: z.array(z.number().int()).readonly().optional(),
    gaps: z.boolean().optional(),
  }),
});

export default {
  analyse: defineJob(request, async ({ from, choices }, { files, workers }, { signal }) => {
    const content = 'path' in from ? await readDataFile(files.requireAccess(from.path)) : from.text;
    return workers.run('analyse-data', { content, choices }, { signal });
  }),
};
