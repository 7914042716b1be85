/** Builds the standard report from the current state. */
import type { EntityKind } from '../../ir/gpss/entities.ts';
import {
  type FrequencyClass,
  type GpssReport,
  MAX_REPORTED_CHAIN_ROWS,
  type ReportSection,
} from '../../ir/gpss/report.ts';
import { clock } from '../clock.ts';
import { entityAttributes as read } from './attributes.ts';
import { describeTransaction, listChain, listEntities, listEventChain } from './chains.ts';
import {
  elements,
  entityDefinitions,
  entityNumbers,
  getDefinition,
  getEntityName,
  isNameSet,
  nameValues,
} from './entities.ts';
import { ownerNumbers } from './facilities.ts';
import { countRetryEntries } from './retry-chains.ts';
import { gpssPlan, gpssState, slotCount } from './state.ts';
import { getStorageCapacity, storageMinima } from './storages.ts';
import { decodeValue } from './strings.ts';
import { blockEntryCounts, countBlockContents, listTransactions } from './transactions.ts';

const DEFINED_KINDS: readonly EntityKind[] = ['storage', 'table', 'matrix'];

function buildEntitySection<Row>(
  retryCounts: readonly number[],
  kind: EntityKind,
  buildRow: (slot: number) => Row,
): ReportSection<Row> {
  const slots = listEntities(kind).filter((slot) => entityDefinitions[slot] !== 0 || !DEFINED_KINDS.includes(kind));
  return Object.fromEntries(
    slots.map((slot) => [
      getEntityName(slot),
      { number: entityNumbers[slot], ...buildRow(slot), retry: retryCounts[slot] },
    ]),
  );
}

function listFrequencyClasses(slot: number): FrequencyClass[] {
  const { firstLimit, width, classCount, offset } = gpssPlan.tables[getDefinition(slot)];
  const frequencies = [...elements.subarray(offset, offset + classCount)];
  const total = frequencies.reduce((sum, frequency) => sum + frequency, 0);
  let cumulative = 0;
  return frequencies
    .map((frequency, i) => ({
      from: i === 0 ? null : firstLimit + (i - 1) * width,
      to: i === classCount - 1 ? null : firstLimit + i * width,
      frequency,
      cumulativePercent: (100 * (cumulative += frequency)) / total,
    }))
    .slice(frequencies.findIndex(Boolean), frequencies.findLastIndex(Boolean) + 1);
}

function listNames(): GpssReport['names'] {
  const values = new Map(gpssPlan.names.map((name, i) => [name, isNameSet[i] ? decodeValue(nameValues[i]) : null]));
  gpssPlan.blocks.forEach(({ label }, i) => label !== null && values.set(label, i + 1));
  return [...values].map(([name, value]) => ({ name, value })).sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function buildGpssReport(): GpssReport {
  const contents = countBlockContents();
  const retryCounts = countRetryEntries(listTransactions());
  const buildSection = <Row>(kind: EntityKind, buildRow: (slot: number) => Row): ReportSection<Row> =>
    buildEntitySection(retryCounts, kind, buildRow);
  const describeChain = (chain: 'current' | 'future'): GpssReport['futureEvents'] =>
    listEventChain(chain).slice(0, MAX_REPORTED_CHAIN_ROWS).map(describeTransaction);
  return {
    startTime: clock.measuredFrom,
    endTime: clock.now,
    printed: gpssState.printsReport === 1,
    printsChains: gpssState.printsChains === 1,
    names: listNames(),
    blocks: gpssPlan.blocks.map((block, i) => ({
      ...block,
      entries: blockEntryCounts[i + 1],
      current: contents[i + 1],
      retry: retryCounts[slotCount + i + 1],
    })),
    facilities: buildSection('facility', (slot) => ({
      entries: read.FC(slot),
      utilization: read.FR(slot) / 1000,
      averageTime: read.FT(slot),
      available: read.FV(slot) === 1,
      owner: ownerNumbers[slot],
      pending: listChain('pending', slot).length,
      interrupted: listChain('interrupt', slot).length,
      delay: listChain('delay', slot).length,
    })),
    queues: buildSection('queue', (slot) => ({
      max: read.QM(slot),
      current: read.Q(slot),
      entries: read.QC(slot),
      zeroEntries: read.QZ(slot),
      averageContent: read.QA(slot),
      averageTime: read.QT(slot),
      averageNonZeroTime: read.QX(slot),
    })),
    storages: buildSection('storage', (slot) => ({
      capacity: getStorageCapacity(slot),
      remaining: read.R(slot),
      min: storageMinima[slot],
      max: read.SM(slot),
      entries: read.SC(slot),
      available: read.SV(slot) === 1,
      averageContent: read.SA(slot),
      utilization: read.SR(slot) / 1000,
      delay: listChain('delay', slot).length,
    })),
    tables: buildSection('table', (slot) => ({
      mean: read.TB(slot),
      sd: read.TD(slot),
      entries: read.TC(slot),
      classes: listFrequencyClasses(slot),
    })),
    userChains: buildSection('chain', (slot) => ({
      size: read.CH(slot),
      averageContent: read.CA(slot),
      entries: read.CC(slot),
      max: read.CM(slot),
      averageTime: read.CT(slot),
    })),
    transactionGroups: buildSection('group', (slot) => ({ size: read.GT(slot) })),
    numericGroups: buildSection('numericGroup', (slot) => ({ size: read.GN(slot) })),
    logicSwitches: buildSection('switch', (slot) => ({ value: read.LS(slot) })),
    savevalues: Object.fromEntries(
      listEntities('savevalue').map((slot) => [getEntityName(slot), decodeValue(read.X(slot))]),
    ),
    savevalueDetails: buildSection('savevalue', () => ({})),
    matrices: buildSection('matrix', (slot) => {
      const { dimensions, offset, size } = gpssPlan.matrices[getDefinition(slot)];
      return { dimensions, values: Array.from(elements.subarray(offset, offset + size), decodeValue) };
    }),
    currentEvents: describeChain('current'),
    futureEvents: describeChain('future'),
  };
}
