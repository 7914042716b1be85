/** The data of GPSS World's standard report. This is a stored format: a new field is optional. */

export type GpssValue = number | string;

/**
 * Keyed by upper-case name, or by number for an unnamed entity. JSON does not preserve the order of numeric keys, so
 * sort the rows by `number`.
 */
export type ReportSection<Row> = Readonly<Record<string, Row & { readonly number: number; readonly retry: number }>>;

export interface BlockRow {
  readonly type: string;
  readonly label: string | null;
  readonly line: number;
  readonly entries: number;
  readonly current: number;
  readonly retry: number;
}

export interface FacilityRow {
  readonly entries: number;
  readonly utilization: number;
  readonly averageTime: number;
  readonly available: boolean;
  readonly owner: number;
  readonly pending: number;
  readonly interrupted: number;
  readonly delay: number;
}

export interface QueueRow {
  readonly max: number;
  readonly current: number;
  readonly entries: number;
  readonly zeroEntries: number;
  readonly averageContent: number;
  readonly averageTime: number;
  readonly averageNonZeroTime: number;
}

export interface StorageRow {
  readonly capacity: number;
  readonly remaining: number;
  readonly min: number;
  readonly max: number;
  readonly entries: number;
  readonly available: boolean;
  readonly averageContent: number;
  readonly utilization: number;
  readonly delay: number;
}

/** The first class has no `from` and the last no `to`. */
export interface FrequencyClass {
  readonly from: number | null;
  readonly to: number | null;
  readonly frequency: number;
  readonly cumulativePercent: number;
}

export interface TableRow {
  readonly mean: number;
  readonly sd: number;
  readonly entries: number;
  /** From the first non-empty class to the last. */
  readonly classes: readonly FrequencyClass[];
}

export interface UserChainRow {
  readonly size: number;
  readonly averageContent: number;
  readonly entries: number;
  readonly max: number;
  readonly averageTime: number;
}

export interface MatrixRow {
  readonly dimensions: readonly number[];
  /** In row-major order. */
  readonly values: readonly GpssValue[];
}

/** A row of the current or the future events chain. `time` is the mark time (M1) in the former, and BDT in the latter. */
export interface ChainRow {
  readonly transaction: number;
  readonly priority: number;
  readonly time: number;
  readonly assemblySet: number;
  readonly current: number;
  readonly next: number;
  readonly parameters: readonly { readonly name: string; readonly value: GpssValue }[];
}

export interface GpssReport {
  readonly startTime: number;
  readonly endTime: number;
  /** False for `START n,NP`. */
  readonly printed: boolean;
  readonly printsChains: boolean;
  /** In alphabetical order. Null is UNSPECIFIED. */
  readonly names: readonly { readonly name: string; readonly value: GpssValue | null }[];
  readonly blocks: readonly BlockRow[];
  readonly facilities: ReportSection<FacilityRow>;
  readonly queues: ReportSection<QueueRow>;
  readonly storages: ReportSection<StorageRow>;
  readonly tables: ReportSection<TableRow>;
  readonly userChains: ReportSection<UserChainRow>;
  readonly transactionGroups: ReportSection<{ readonly size: number }>;
  readonly numericGroups: ReportSection<{ readonly size: number }>;
  readonly logicSwitches: ReportSection<{ readonly value: number }>;
  readonly savevalues: Readonly<Record<string, GpssValue>>;
  /** The entity number and the retry chain length of each savevalue. */
  readonly savevalueDetails: ReportSection<object>;
  readonly matrices: ReportSection<MatrixRow>;
  /** Each chain is truncated to `MAX_REPORTED_CHAIN_ROWS`. */
  readonly currentEvents: readonly ChainRow[];
  readonly futureEvents: readonly ChainRow[];
}

export const MAX_REPORTED_CHAIN_ROWS = 1000;

export interface GpssResult {
  /** Of replication 1: one for each START. */
  readonly reports: readonly GpssReport[];
}
