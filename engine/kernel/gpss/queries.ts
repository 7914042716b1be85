/** The PLUS procedures that read any transaction by its number. */
import type { QueryProcedure } from '../../ir/gpss/expressions.ts';
import { consumeStepBudget } from '../budget.ts';
import { created, getProcessPriority } from '../process-table.ts';
import { rowCounts } from '../storage/memory.ts';
import { readParameter } from './records.ts';
import { getCurrentSite, throwGpssError } from './state.ts';
import { assemblySets, findTransaction } from './transactions.ts';

function searchTransaction(transactionNumber: number): number | undefined {
  consumeStepBudget(rowCounts.used, getCurrentSite());
  return findTransaction(Math.trunc(transactionNumber));
}

function requireTransaction(transactionNumber: number): number {
  return searchTransaction(transactionNumber) ?? throwGpssError('gpss-no-transaction', { value: transactionNumber });
}

export const gpssQueries: Record<QueryProcedure, (...args: number[]) => number> = {
  QUERYXNEXIST: (transaction) => Number(searchTransaction(transaction) !== undefined),
  QUERYXNPARAMETER: (transaction, parameter) => readParameter(requireTransaction(transaction), parameter),
  QUERYXNASSEMBLYSET: (transaction) => assemblySets[requireTransaction(transaction)],
  QUERYXNPRIORITY: (transaction) => getProcessPriority(requireTransaction(transaction)),
  // The mark time, not the time since it.
  QUERYXNM1: (transaction) => created[requireTransaction(transaction)],
};
