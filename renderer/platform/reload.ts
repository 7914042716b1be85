/**
 * Carries a JSON value across a reload of this browser tab or window, but not across a restart of the application.
 * Stores the result of `getValue` under `key` when the page unloads, and returns the value that the previous page
 * stored, if any. Call it once for each `key`.
 */
export function preserveAcrossReload<Value>(key: string, getValue: () => Value): Value | undefined {
  const json = sessionStorage.getItem(key);
  // After a crash no value is stored, and that of an earlier page would be stale.
  sessionStorage.removeItem(key);
  addEventListener('pagehide', () => sessionStorage.setItem(key, JSON.stringify(getValue() ?? null)));
  return (JSON.parse(json ?? 'null') as Value | null) ?? undefined;
}
