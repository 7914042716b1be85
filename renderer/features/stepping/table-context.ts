import { createContext } from 'svelte';
import type { Tables } from '../../../engine/debugger/view.ts';

/** Context shared by the live tables under one component. The fields are getters, so that they stay reactive. */
export interface TableContext {
  /** In the model's order, which gives them their colours. */
  readonly processTypes: readonly string[];
  /** The selected process, highlighted in every table. */
  readonly selectedProcess?: string | null;
  readonly toggleProcess?: (name: string) => void;
  readonly setPage?: (table: keyof Tables, page: number) => void;
}

export const [getTableContext, setTableContext] = createContext<TableContext>();

export const PAGE_ROW_COUNT = 50;
