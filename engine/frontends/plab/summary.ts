/** Extracts the parts of a model's text that reports and the window quote. */
import type { ModelSummary } from '../frontend.ts';
import { parseModelText } from './syntax/parse.ts';
import type { Body, Range, SyntaxTree } from './syntax/tree.ts';

function getSourceText({ text }: SyntaxTree, range: Range | null | undefined): string {
  return range ? text.slice(range.from, range.to) : '';
}

/** Returns one statement per line, without the common indentation. */
function formatStatements(tree: SyntaxTree, { items }: Body): string {
  return items
    .map((step) => {
      const margin = /[ \t]*$/.exec(tree.text.slice(tree.text.lastIndexOf('\n', step.from) + 1, step.from))?.[0] ?? '';
      return getSourceText(tree, step).replaceAll(`\n${margin}`, '\n').replaceAll('\r', '');
    })
    .join('\n');
}

function listProcesses(tree: SyntaxTree): ModelSummary['processes'] {
  return tree.declarations
    .filter((declaration) => declaration.kind === 'process')
    .map(({ name, parameters, body }) => ({
      name: name.text,
      parameters: parameters?.items.map((parameter) => getSourceText(tree, parameter)).join(', ') ?? '',
      algorithm: formatStatements(tree, body),
    }));
}

function listArrivals(tree: SyntaxTree): ModelSummary['arrivals'] {
  const formatClauses = (...ranges: (Range | null)[]): string =>
    ranges
      .map((range) => getSourceText(tree, range))
      .filter(Boolean)
      .join(' ');
  return tree.declarations.flatMap((node) => {
    if (node.kind === 'source') {
      return {
        name: node.name.text,
        when: formatClauses(node.every, node.at, node.rate, node.per, node.first),
        times: getSourceText(tree, node.limit?.value) || (node.at ? '' : '∞'),
        action: formatStatements(tree, node.body),
      };
    }
    if (node.kind !== 'start') return [];
    return {
      name: node.process.text,
      when: getSourceText(tree, node.at) || 'at 0',
      times: getSourceText(tree, node.times?.value) || '1',
      action: `start ${node.process.text}${getSourceText(tree, node.args)} ${formatClauses(node.priority)}`.trim(),
    };
  });
}

function listTables(tree: SyntaxTree): ModelSummary['tables'] {
  return tree.declarations
    .filter((declaration) => declaration.kind === 'table')
    .map(({ name, columns, rows }) => ({
      name: name.text,
      columns: columns?.items.map(({ text }) => text) ?? [],
      rows: rows.items.map((row) => [row.name.text, ...row.cells.map((cell) => getSourceText(tree, cell))]),
    }));
}

function listResources(tree: SyntaxTree): ModelSummary['resources'] {
  return tree.declarations
    .filter((declaration) => declaration.kind === 'resource')
    .map(({ name, size, capacity, per, queue, fails, busy, repair }) => ({
      name: name.text + getSourceText(tree, size),
      capacity: getSourceText(tree, capacity?.value) || '1',
      shiftLength: getSourceText(tree, per?.value),
      queue: getSourceText(tree, queue?.value),
      uptime: getSourceText(tree, fails?.value),
      repairTime: getSourceText(tree, repair?.value),
      countsBusyTime: busy !== null,
    }));
}

export function summarizeModel(text: string): ModelSummary {
  const tree = parseModelText(text);
  return {
    tables: listTables(tree),
    resources: listResources(tree),
    processes: listProcesses(tree),
    arrivals: listArrivals(tree),
  };
}

export function readTitle(text: string): string {
  const title = parseModelText(text).declarations.find((declaration) => declaration.kind === 'model')?.title;
  return title?.kind === 'string' ? title.value : '';
}

export function readLeadingComment(text: string): string[] {
  const { comments, declarations } = parseModelText(text);
  return comments
    .filter(({ to }) => to <= (declarations[0]?.from ?? 0))
    .map(({ from, to }) => text.slice(from + '//'.length, to).trim());
}
