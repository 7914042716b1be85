/** Maps `items` with at most `concurrency` calls in flight. Calls start, and results are returned, in input order. */
export async function mapConcurrently<Item, Output>(
  items: readonly Item[],
  concurrency: number,
  mapItem: (item: Item) => Promise<Output>,
): Promise<Output[]> {
  const outputs: Output[] = [];
  const pendingEntries = items.entries();
  async function drainQueue(): Promise<void> {
    for (const [index, item] of pendingEntries) outputs[index] = await mapItem(item);
  }
  await Promise.all(Array.from({ length: concurrency }, drainQueue));
  return outputs;
}
