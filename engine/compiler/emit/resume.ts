/**
 * Emits the function that resumes a row. A short state machine is one `switch`. A long one would be neither optimised
 * nor fit in the cache, so its similar blocks are merged into templates, which are partitioned among several functions.
 */
import { abi } from '../abi.ts';
import { type Code, joinCode, js } from '../code.ts';
import { createConstantTable } from '../tables.ts';
import type { StateMachineBuilder } from './state-machine.ts';
import { type BlockGroup, groupByTemplate, mergeSimilarBlocks } from './code-deduplication.ts';
import type { CompilationUnit } from './compilation-unit.ts';

// Lengths of generated code, in characters.
const MAX_UNMERGED_LENGTH = 5000;
const MAX_FUNCTION_LENGTH = 12_000;

/**
 * Returns null if the state machine should remain one `switch`. One block per statement merges more code but adds
 * jumps.
 */
function selectBlocks(machine: StateMachineBuilder, length: number): BlockGroup[] | null {
  if (length <= MAX_UNMERGED_LENGTH) return null;
  const groups = groupByTemplate(machine.buildBlocks());
  const mergedLength = groups.reduce((sum, { templateLength }) => sum + templateLength, 0);
  if (mergedLength <= Math.min(length / 2, MAX_FUNCTION_LENGTH)) return groups;
  if (length <= MAX_FUNCTION_LENGTH) return null;
  machine.labelStatements();
  return groupByTemplate(machine.buildBlocks());
}

/** Each partition contains consecutive templates, starting at index `first`. */
function partitionTemplates(templates: readonly Code[]): { first: number; cases: Code[] }[] {
  const partitions = [{ first: 0, cases: [] as Code[] }];
  let partitionLength = 0;
  templates.forEach((code, templateIndex) => {
    if (partitionLength > MAX_FUNCTION_LENGTH) {
      partitions.push({ first: templateIndex, cases: [] });
      partitionLength = 0;
    }
    const switchCase = js`case ${templateIndex}:\n${code}\n`;
    partitions[partitions.length - 1].cases.push(switchCase);
    partitionLength += switchCase.length;
  });
  return partitions;
}

function emitMergedBlocks(unit: CompilationUnit, groups: readonly BlockGroup[]): string {
  const { code, templateIndices, offsets } = mergeSimilarBlocks(unit, groups);
  const partitions = partitionTemplates(code);
  // A partition returns 0 or less when the activation ends, or else the label at which another partition continues.
  const names = partitions.map(({ cases }) =>
    unit.defineFunction(
      ['p', 'pc'],
      js`for (;;) {\nconst at = ${offsets}[pc];\nswitch (${templateIndices}[pc]) {\n${joinCode(cases, '')}default: return pc;\n}\n}`,
    ),
  );
  const partitionIndices = unit.addConstant(
    createConstantTable(
      code.map((_, templateIndex) => partitions.findLastIndex(({ first }) => first <= templateIndex)),
    ),
  );
  const run = unit.defineFunction(
    ['p', 'pc'],
    unit.emitDispatch(js`${partitionIndices}[${templateIndices}[pc]]`, names, ['p', 'pc']),
  );
  return unit.defineFunction(['p'], js`let pc = ${abi.step}[p];\ndo pc = ${run}(p, pc); while (pc > 0);\nreturn pc;`);
}

export function emitResume(unit: CompilationUnit): string {
  const switchCode = unit.machine.buildSwitch();
  const groups = selectBlocks(unit.machine, switchCode.length);
  return groups
    ? emitMergedBlocks(unit, groups)
    : unit.defineFunction(['p'], js`let pc = ${abi.step}[p];\n${switchCode}`);
}
