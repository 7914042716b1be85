export function createSelectOptions<Value>(
  values: readonly Value[],
  getLabel: (value: Value) => string = String,
): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: getLabel(value) }));
}
