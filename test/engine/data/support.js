import writeWorkbook from 'write-excel-file/universal';
import { analyseData } from '../../../engine/data/analyse.ts';
import { captureResult } from '../../../engine/base/user-error.ts';

/** Returns the selected column's `name` and `values`, or the `problem` key with its parameters. */
export async function readSample(content, choices) {
  const answer = await captureResult(() => analyseData(content, choices));
  const { value, error } = answer.value?.analysis ?? answer;
  if (error) return { problem: error.key, ...error.params };
  return { name: answer.value.columns[answer.value.chosen - 1].name, values: [...value.values] };
}

export async function createWorkbook(...args) {
  return new Uint8Array(await (await writeWorkbook(...args).toBlob()).arrayBuffer());
}
