/** Reads and analyses a data file or pasted text for the Data screen and `proclab fit`. */
import { UserError, captureResult, type Result } from '../base/user-error.ts';
import type { Message } from '../base/i18n/message.ts';
import { formatEmpiricalDistribution } from './empirical.ts';
import { fitFamilies, type Fit } from './fitting/fit.ts';
import { buildSampleHistogram, type Histogram } from './fitting/plots.ts';
import { computeMeanBy, getSampleQuantile, createSample } from './fitting/sample.ts';
import { createPreview, type Preview } from './preview.ts';
import { findColumnIndex, findDataColumns } from './reading/columns.ts';
import { normalizeLayout } from './reading/layout.ts';
import { readTables, type TextOptions } from './reading/table.ts';
import { createReading, readValues, type OmissionReason, type ReadOptions, type Reading } from './reading/values.ts';

const MIN_FIT_SAMPLE_SIZE = 5;
export const SIGNIFICANCE = 0.05;

export interface DataOptions extends TextOptions, ReadOptions {
  /** A heading, or a 1-based position among the numeric columns. Defaults to the first measurement column. */
  readonly column?: string | number;
}

export interface Analysis {
  /** In file order, after `gaps` is applied. */
  readonly values: Float64Array;
  readonly ascending: boolean;
  readonly summary: Readonly<Record<'count' | 'mean' | 'sd' | 'variation' | 'min' | 'median' | 'max', number>>;
  readonly empirical: string;
  /** Null, with no fits, where the values are too few or all equal. */
  readonly histogram: Histogram | null;
  readonly fits: readonly Fit[];
  /** Their texts are `data:note.<code>`. */
  readonly notes: readonly Message[];
}

/** An error in the selected column is returned in `analysis`, so that another column can be selected. */
export interface DataAnalysisResult {
  /** `index` is the position in the table, from 0; null for several columns read as one. */
  readonly columns: readonly { readonly name: string; readonly index: number | null; readonly sheet: string | null }[];
  /** The 1-based position of the selected column in `columns`. */
  readonly chosen: number;
  readonly reading: Readonly<Omit<Reading, 'omissions'>> & {
    readonly omissions: readonly { readonly line: number; readonly reason: OmissionReason }[];
    readonly isTransposed: boolean;
  };
  readonly preview: Preview;
  readonly analysis: Result<Analysis>;
}

/** Returns the lag-1 autocorrelation of `values`. */
function computeSerialCorrelation(values: Float64Array): number {
  const mean = computeMeanBy(values, (value) => value);
  const products = values.slice(1).map((value, i) => (value - mean) * (values[i] - mean));
  return (
    products.reduce((sum, product) => sum + product, 0) /
    (values.length * computeMeanBy(values, (x) => (x - mean) * (x - mean)))
  );
}

function listOrderNotes(values: Float64Array, ascending: boolean): Message[] {
  if (values.length < MIN_FIT_SAMPLE_SIZE) return [];
  if (ascending) return [{ code: 'ascending', params: {} }];
  const correlation = computeSerialCorrelation(values);
  const isSignificant = Math.abs(correlation) > Math.max(0.2, 3 / Math.sqrt(values.length));
  return isSignificant ? [{ code: 'correlated', params: { value: Number(correlation.toFixed(2)) } }] : [];
}

/** If `usesFrequencies`, `values` come from a frequency table and their order is not analysed. */
function analyseValues(values: Float64Array, usesFrequencies: boolean): Analysis {
  if (values.length < 2) throw new UserError('data:problem.too-few');
  const sample = createSample(values);
  const { n, mean, min, max } = sample;
  const sd = Math.sqrt((sample.variance * n) / (n - 1));
  if (!Number.isFinite(sd)) throw new UserError('data:problem.too-large');
  const ascending = !usesFrequencies && min < max && values.every((value, i) => value === sample.sorted[i]);
  const histogram = n >= MIN_FIT_SAMPLE_SIZE && sd > 1e-12 * Math.abs(mean) ? buildSampleHistogram(sample) : null;
  const fits = histogram ? fitFamilies(sample, histogram) : [];
  const createNoteIf = (applies: boolean, code: string, params = {}): Message[] => (applies ? [{ code, params }] : []);
  const notes = [
    ...(usesFrequencies ? createNoteIf(true, 'counted') : listOrderNotes(values, ascending)),
    ...createNoteIf(!histogram, 'not-fitted', { least: MIN_FIT_SAMPLE_SIZE }),
    ...createNoteIf(fits.length > 0 && fits.every(({ test }) => test && test.p < SIGNIFICANCE), 'all-rejected'),
  ];
  const summary = {
    count: n,
    mean,
    sd,
    variation: sd / Math.abs(mean),
    min,
    median: getSampleQuantile(sample, 0.5),
    max,
  };
  return { values, ascending, summary, empirical: formatEmpiricalDistribution(sample), histogram, fits, notes };
}

export async function analyseData(
  content: Uint8Array | string,
  options: DataOptions = {},
): Promise<DataAnalysisResult> {
  const tables = (await readTables(content, options)).map(normalizeLayout);
  const columns = findDataColumns(tables, options.frequencies);
  const columnIndex = findColumnIndex(columns, options.column);
  const column = columns[columnIndex];
  const reading = createReading();
  const analysis = await captureResult(() =>
    analyseValues(readValues(column, options, reading), reading.usesFrequencies === true),
  );
  const problemLine = 'error' in analysis ? Number(analysis.error.params.line) : undefined;
  return {
    columns: columns.map(({ name, indices, table }) => ({
      name,
      index: indices.length > 1 ? null : indices[0],
      sheet: tables.length > 1 ? table.sheet : null,
    })),
    chosen: columnIndex + 1,
    reading: {
      ...reading,
      omissions: [...reading.omissions].map(([line, reason]) => ({ line, reason })).sort((a, b) => a.line - b.line),
      isTransposed: column.table.isTransposed ?? false,
    },
    preview: createPreview(column, reading, options.keep ?? [], problemLine),
    analysis,
  };
}
