/** Medians, and tables that are printed a row at a time. */

export function computeMedian(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const computeMedianByKey = (runs, key) => computeMedian(runs.map((run) => run[key]));
export const repeatCall = (count, run) => Array.from({ length: count }, run);
export const formatMillions = (value) => (value / 1e6).toPrecision(3);
export const formatMegabytes = (bytes) => (bytes / 2 ** 20).toFixed(0);

/** Prints the header of a Markdown table, and returns a function that prints one row. */
export function createTablePrinter(title, columns) {
  const widths = columns.map((column, i) => Math.max(column.length, i ? 6 : 24));
  const printLine = (cells) => console.log(`| ${cells.join(' | ')} |`);
  const printRow = (cells) => printLine(cells.map((cell, i) => String(cell)[i ? 'padStart' : 'padEnd'](widths[i])));
  console.log(`\n${title}\n`);
  printRow(columns);
  printLine(widths.map((width, i) => (i ? `${'-'.repeat(width - 1)}:` : '-'.repeat(width))));
  return printRow;
}
