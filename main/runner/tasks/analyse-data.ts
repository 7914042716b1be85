import { analyseData, type DataAnalysisResult, type DataOptions } from '../../../engine/data/analyse.ts';

export default function runDataAnalysis({
  content,
  choices,
}: {
  content: Uint8Array | string;
  choices: DataOptions;
}): Promise<DataAnalysisResult> {
  return analyseData(content, choices);
}
